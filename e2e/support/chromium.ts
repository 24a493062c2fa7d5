/** The address bar's pop-ups cost a second for each window. The flag replaces Playwright's own, so the rest repeat that. */
const UNUSED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidCorsURLLoaderRestartOnRedirect
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
  MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning`.split(/\s+/);

export const WITHOUT_UNUSED_FEATURES = `--disable-features=${UNUSED_FEATURES}`;
