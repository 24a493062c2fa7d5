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
      "Open Your data in your account menu. It lists what deleting your account would do, and anything that you must settle first. You confirm with your password, and it can't be undone.",
    link,
  },
];
