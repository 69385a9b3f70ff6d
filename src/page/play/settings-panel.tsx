import type { JSX } from "preact";
import { COMMON } from "../platform/common-words.ts";
import { type Pair, say } from "../platform/language.ts";
import { describeCaching, offlineCaching } from "../platform/offline/offline-use.ts";
import { changeSettings, REPEAT_LIMITS, settings } from "../platform/settings.ts";
import { Dialog } from "../widgets/dialog.tsx";

const WORDS = {
  monitor: ["Monitor", "显示器"],
  language: ["Language", "语言"],
  automatic: ["Automatic", "自动"],
  on: ["On", "开"],
  off: ["Off", "关"],
  licences: ["Licences", "许可证"],
  colour: ["Colour", "彩色"],
  green: ["Green", "绿色"],
  amber: ["Amber", "琥珀色"],
  repeatDelay: ["Key repeat delay: {0} ms", "按键重复延迟：{0} 毫秒"],
  repeatRate: ["Key repeat rate: {0} a second", "按键重复速度：每秒 {0} 次"],
} satisfies Record<string, Pair>;

interface ChoiceProps {
  setting: "phosphor" | "language" | "touch";
  legend: string;
  /** By value. */
  labels: Readonly<Record<string, string>>;
}

function Choice({ setting, legend, labels }: ChoiceProps): JSX.Element {
  const chosen = settings.value[setting];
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

interface SliderProps {
  setting: "repeatDelay" | "repeatRate";
  min: number;
  max: number;
  step: number;
}

function Slider({ setting, ...range }: SliderProps): JSX.Element {
  const value = settings.value[setting];
  return (
    <label class="slider">
      {say(WORDS[setting], value)}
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
  const caching = offlineCaching.value;
  return (
    <Dialog title={say(COMMON.settings)} onClose={onClose}>
      <Choice
        setting="phosphor"
        legend={say(WORDS.monitor)}
        labels={{ colour: say(WORDS.colour), green: say(WORDS.green), amber: say(WORDS.amber) }}
      />
      <Choice
        setting="language"
        legend={say(WORDS.language)}
        labels={{ auto: say(WORDS.automatic), en: "English", zh: "简体中文" }}
      />
      <Choice
        setting="touch"
        legend={say(COMMON.touchControls)}
        labels={{ auto: say(WORDS.automatic), on: say(WORDS.on), off: say(WORDS.off) }}
      />
      <Slider setting="repeatDelay" {...REPEAT_LIMITS.delay} step={25} />
      <Slider setting="repeatRate" {...REPEAT_LIMITS.rate} step={1} />
      <p>
        {caching && describeCaching(caching)} <a href="licences.txt">{say(WORDS.licences)}</a>
      </p>
    </Dialog>
  );
}
