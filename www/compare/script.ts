/** A letter of a script that the English pack cannot read. */
export const NOT_ENGLISH = /[^\P{L}\p{Script=Latin}\p{Script=Greek}\p{Script=Common}]/u;
