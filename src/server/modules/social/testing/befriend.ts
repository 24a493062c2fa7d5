export async function befriend(one, other) {
  const { id } = await one.post("/api/friends/requests", { userId: other.id });
  await other.post(`/api/friends/requests/${id}/accept`);
}
