import type { HelpTopic } from "./help.ts";

const link = { label: "Your data", path: "/your-data" };

export const DATA_HELP: HelpTopic[] = [
  {
    cues: "export, my data, download data, personal data, archive, gdpr",
    reply:
      "Open Your data in your account menu and press Download my data. You get one ZIP file with everything that the site holds about you, and your uploads.",
    link,
  },
  {
    cues: "delete account, delete my account, close my account, remove my account, delete my profile, deactivate",
    reply:
      "Open Your data in your account menu. It lists what deleting your account would do, and anything that you must settle first. You confirm with your password, or by signing in again, and it can't be undone.",
    link,
  },
  {
    cues: "storage, quota, out of space, my uploads",
    reply:
      "Storage, in your account menu, shows how much room you have left, and each upload with its size and where it is used. Deleting an upload, or the post that holds it, frees its room at once.",
    link: { label: "Storage", path: "/storage" },
  },
];
