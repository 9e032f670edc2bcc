import { translations } from "../ui/language.ts";

export const strings = translations(
  {
    updateReady: "A new version of Redpencil is ready.",
    closeOtherTabs: "Close Redpencil’s other tabs first, so that nobody’s marking is interrupted.",
    update: "Update and reload",

    title: "Work with no network",
    lead: "Redpencil needs the network only to fetch itself. There are two ways to do that ahead of time.",
    models: { en: "English", mul: "Chinese and other languages" },
    site: "Keep this site",
    siteHow:
      "After one visit the site opens offline, with each language model that you have used. You can fetch one now.",
    cannotKeep: "This browser cannot keep the site from this address, which needs HTTPS. Use one of the files.",
    store: "Fetch now",
    stored: "In this browser",
    preparing: "Preparing…",
    otherScripts: "Words in other scripts, or with accents, are fetched when an answer first has them (3 to 15 MB).",
    install: "Install as an app",
    installHow: "To open it like an app, choose Install or Add to Home Screen in the browser’s menu.",
    file: "Take one file",
    download: "Download",
    fileHow:
      "Copy it to a USB stick and double-click it on any computer. It has Grade, Compare, Classify and the lesson.",
    fileDifference:
      "The English file has the contradiction check. The other reads fifty languages, English among them, without it.",
  },
  {
    updateReady: "Redpencil 有新版本了。",
    closeOtherTabs: "请先关闭 Redpencil 的其他标签页，以免打断正在进行的阅卷。",
    update: "更新并刷新",

    title: "离线使用",
    lead: "Redpencil 只在下载自身时需要网络。有两种办法可以提前下载好。",
    models: { en: "英文", mul: "中文及其他语言" },
    site: "保留本网站",
    siteHow: "访问一次之后，本网站及用过的语言模型就能离线打开。也可以现在就下载模型。",
    cannotKeep: "浏览器无法保留这个地址上的网站（需要 HTTPS）。请改用单个文件。",
    store: "现在下载",
    stored: "已在本浏览器中",
    preparing: "正在准备…",
    otherScripts: "其他文字或带变音符号的词，会在作答中首次出现时下载（3 至 15 MB）。",
    install: "安装为应用",
    installHow: "想像应用一样打开它，请在浏览器菜单中选择“安装”或“添加到主屏幕”。",
    file: "带走一个文件",
    download: "下载",
    fileHow: "把它复制到 U 盘，在任何电脑上双击即可使用，包含阅卷、比较、分类和课堂演示。",
    fileDifference: "英文版带有矛盾检查模型。多语言版不带该模型，能读包括英文在内的五十种语言。",
  },
);
