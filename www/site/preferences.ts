interface Preferences {
  language: "en" | "zh";
  theme: "light" | "dark";
}

// Where storage is refused, even reading `localStorage` throws. A preference then lasts for the visit.

export function preference<Name extends keyof Preferences>(name: Name): Preferences[Name] | undefined {
  try {
    return (localStorage.getItem(`redpencil.${name}`) ?? undefined) as Preferences[Name] | undefined;
  } catch {
    return undefined;
  }
}

export function remember<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  try {
    localStorage.setItem(`redpencil.${name}`, value);
  } catch {}
}
