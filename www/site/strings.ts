import { translations } from "../ui/language.ts";

export const strings = translations(
  {
    routes: {
      grade: "Grade",
      compare: "Compare",
      classify: "Classify",
      lesson: "Lesson",
      widget: "Widget",
      install: "Offline",
    },
    navigation: "Pages",
    skip: "Skip to the page",
    dark: "Dark theme",
    loadFailed: "This page could not be loaded. Check the connection, then reload.",
  },
  {
    routes: {
      grade: "阅卷",
      compare: "比较",
      classify: "分类",
      lesson: "课堂演示",
      widget: "嵌入组件",
      install: "离线使用",
    },
    navigation: "页面",
    skip: "跳到正文",
    dark: "深色主题",
    loadFailed: "无法加载此页面。请检查网络连接后刷新。",
  },
);
