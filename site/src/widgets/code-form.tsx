import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WordedError } from "../messages/wording";
import { eventAddress } from "../services/events/event";
import { eventApi } from "../services/events/event-api";
import { parseCode, parseEventCode, roomAddress } from "../services/rooms/room";
import { callRoom } from "../services/rooms/room-api";
import { t } from "../services/rooms/text";
import { deviceAddressIn } from "../services/sync/device-link";
import { navigate } from "../ui/router";
import { FieldForm } from "./field-form";

/** Opens a room or an event by its code or a pasted link. A slip is reported here, where it can be corrected. */
export function CodeForm({ onJoin }: { onJoin?: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");

  async function open(): Promise<void> {
    const deviceAddress = deviceAddressIn(typed);
    if (deviceAddress) return navigate(deviceAddress);
    const [room, event] = [parseCode(typed), parseEventCode(typed)];
    if (room) await callRoom("GET", room, "", { retries: 1 });
    else if (event) await eventApi(event).call("GET", "", { retries: 1 });
    else throw new WordedError(() => whyNoCode(typed, t("code.bad")));
    onJoin?.();
    const token = /\?(seat|invite)=[\w-]+/.exec(typed)?.[0] ?? "";
    navigate((room ? roomAddress(room) : eventAddress(event ?? "")) + token);
  }

  return (
    <FieldForm button={t("code.join")} action="join-room" onSubmit={open}>
      <CodeField label={t("code")} placeholder={t("code.placeholder")} value={typed} onChange={setTyped} />
    </FieldForm>
  );
}

/** An input method that is set to kana turns the letters "ka" into か, which cannot be read back for certain. */
export function whyNoCode(typed: string, usual: string): string {
  return /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(typed) ? t("code.kana") : usual;
}

interface CodeFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (typed: string) => void;
}

export function CodeField({ label, placeholder, value, onChange }: CodeFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        class="input code-input"
        name="code"
        placeholder={placeholder}
        // On a phone this brings up Latin letters, whatever the usual keyboard is.
        inputMode="url"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
