import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ACCOUNT_LIMITS } from "../../../contract/accounts.ts";
import type { Media } from "../../../contract/api/media.ts";
import type { Profile } from "../../../contract/api/profiles.ts";
import { SOCIAL_LIMITS } from "../../../contract/social.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Checkbox, Form, TextField } from "../../ui/Field.tsx";
import { clearSlots, MediaField, useIsSending } from "../media/index.ts";

const SLOT = "avatar";

export function EditProfileDialog({ profile, onClose }: { profile: Profile; onClose(): void }) {
  const fields = useFields({ displayName: profile.displayName, bio: profile.bio });
  const [photo, setPhoto] = useState<Media | null>(null);
  const [removesPhoto, setRemovesPhoto] = useState(false);
  const isPhotoComing = useIsSending(profile.id, SLOT) || photo?.status === "processing";

  const save = useMutation({
    mutationFn() {
      const avatarMediaId = photo?.id ?? (removesPhoto ? null : undefined);
      return api("PATCH /api/me", { body: { ...fields.values, avatarMediaId } });
    },
    onSuccess() {
      toast({ title: t("Profile saved") });
      onClose();
      clearSlots(SLOT);
    },
  });

  return (
    <Dialog title={t("Edit profile")} holdsWork onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error} fields={["displayName", "bio"]}>
        <TextField
          {...fields.bind("displayName")}
          label={t("Name")}
          autoComplete="name"
          limit={ACCOUNT_LIMITS.nameLength}
          required
        />
        <TextField {...fields.bind("bio")} label={t("Bio")} rows={3} limit={SOCIAL_LIMITS.bioLength} />
        <MediaField
          label={t("New profile photo")}
          slotName={SLOT}
          kinds={["image"]}
          plain
          onChange={setPhoto}
        />
        {profile.avatar && !photo && (
          <Checkbox checked={removesPhoto} onChange={setRemovesPhoto}>
            {t("Remove my current photo")}
          </Checkbox>
        )}
        <Button type="submit" busy={save.isPending} disabled={isPhotoComing}>
          {isPhotoComing ? t("Waiting for your photo...") : t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
