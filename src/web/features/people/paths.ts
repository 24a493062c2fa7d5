export const profilePath = ({ username }: { username: string }) => `/profile/${username}`;
export const messagesPath = ({ username }: { username: string }) => `/messages/${username}`;
