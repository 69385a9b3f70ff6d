import type { JSX } from "preact";
import { useMessages } from "../platform/i18n/language.ts";
import { offline } from "../platform/offline/isolation.ts";
import { changeSettings, REPEAT_LIMITS, settings } from "../platform/storage/settings.ts";
import { useStore } from "../platform/store.ts";
import { Dialog } from "../widgets/dialog.tsx";

interface ChoiceProps {
  setting: "phosphor" | "language" | "touch";
  legend: string;
  /** By value. */
  labels: Readonly<Record<string, string>>;
}

function Choice({ setting, legend, labels }: ChoiceProps): JSX.Element {
  const chosen = useStore(settings)[setting];
  return (
    <fieldset>
      <legend>{legend}</legend>
      {Object.entries(labels).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={setting}
            checked={value === chosen}
            onChange={() => changeSettings({ [setting]: value })}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function Slider({
  setting,
  ...range
}: {
  setting: "repeatDelay" | "repeatRate";
  min: number;
  max: number;
  step: number;
}): JSX.Element {
  const value = useStore(settings)[setting];
  return (
    <label class="slider">
      {useMessages()[setting](value)}
      <input
        type="range"
        {...range}
        value={value}
        onInput={({ currentTarget }) => changeSettings({ [setting]: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

export function SettingsPanel({ onClose }: { onClose(): void }): JSX.Element {
  const m = useMessages();
  const { ready } = useStore(offline);
  return (
    <Dialog title={m.settings} onClose={onClose}>
      <Choice setting="phosphor" legend={m.monitor} labels={m.phosphors} />
      <Choice setting="language" legend={m.language} labels={{ auto: m.automatic, en: "English", zh: "简体中文" }} />
      <Choice setting="touch" legend={m.touchControls} labels={{ auto: m.automatic, on: m.on, off: m.off }} />
      <Slider setting="repeatDelay" {...REPEAT_LIMITS.delay} step={25} />
      <Slider setting="repeatRate" {...REPEAT_LIMITS.rate} step={1} />
      <p>
        {ready && m.offlineReady} <a href="licences.txt">{m.licences}</a>
      </p>
    </Dialog>
  );
}
