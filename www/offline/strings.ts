import { translations } from "../ui/language.ts";

export const strings = translations(
  {
    incomplete: "This file was not copied to its end. Copy or download it again.",
    save: "Save to a project file",
    savingTo: (name: string) => `Every change is saved to ${name}.`,
    unfiled: "Your latest marks are not yet in a project file.",
    nothingUnfiled: "No new marks to save.",
    writeFailed: "The project file could not be written, and lacks your latest marks.",
    unfiledProjects: (count: number) =>
      `${count === 1 ? "One project has" : `${count} projects have`} marks that are not yet in a project file.`,
    tabOnly: "This browser forgets the work when the tab closes.",
    locked: (count: number) => `${count === 1 ? "One project is" : `${count} projects are`} kept under a passphrase.`,
    lock: {
      offer: "Keep it with a passphrase",
      title: "Keep this tab’s projects",
      about:
        "Other files on this computer can read what this page stores, so it is encrypted. With a passphrase you can open it again after the tab has closed. Use at least 8 characters. Nobody can recover one that is forgotten.",
      confirm: "Keep them",
    },
    unlock: {
      offer: "Enter the passphrase",
      title: "Open your projects",
      about: "They stay open until this tab closes.",
      confirm: "Open them",
    },
    passphrase: "Passphrase",
    again: "The same again",
    cancel: "Cancel",
    problems: {
      differ: "The two are not the same.",
      wrong: "That passphrase opens none of the projects.",
      refused: "This browser refuses to store anything. Save a project file instead.",
    },
  },
  {
    incomplete: "这个文件不完整，请重新复制或下载。",
    save: "保存到项目文件",
    savingTo: (name) => `每次改动都会保存到 ${name}。`,
    unfiled: "最新的评分还没有存入项目文件。",
    nothingUnfiled: "没有需要保存的新评分。",
    writeFailed: "无法写入项目文件，最新的评分不在其中。",
    unfiledProjects: (count) => `有 ${count} 个项目的评分还没有存入项目文件。`,
    tabOnly: "关闭标签页后，浏览器就不再保留这些内容。",
    locked: (count) => `有 ${count} 个项目受口令保护。`,
    lock: {
      offer: "用口令保留",
      title: "保留本标签页的项目",
      about:
        "这台电脑上的其他文件能读取本页面存储的内容，所以内容都已加密。设置口令后，即使关闭标签页也能再次打开。口令至少 8 个字符，忘记后无法找回。",
      confirm: "保留",
    },
    unlock: { offer: "输入口令", title: "打开你的项目", about: "关闭本标签页之前，无需再次输入。", confirm: "打开" },
    passphrase: "口令",
    again: "再输入一次",
    cancel: "取消",
    problems: {
      differ: "两次输入不一致。",
      wrong: "这个口令打不开任何项目。",
      refused: "浏览器拒绝存储数据，请改为保存项目文件。",
    },
  },
);
