export const postPath = ({ id }: { id: number }) => `/post/${id}`;
export const tagPath = (tag: string) => `/explore?tag=${encodeURIComponent(tag)}`;
