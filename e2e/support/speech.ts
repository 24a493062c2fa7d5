import { expect } from "@playwright/test";

/** Runs in the page. It stands in for the browser's speech services, which a headless browser lacks. */
function installSpeech() {
  const speech = { spoken: [], recogniser: null };
  speech.hear = (transcript, confidence) => {
    const result = Object.assign([{ transcript, confidence }], { isFinal: true });
    speech.recogniser?.onresult?.({ results: [result], resultIndex: 0 });
  };
  speech.end = (error) => {
    const { recogniser } = speech;
    speech.recogniser = null;
    recogniser.onerror?.({ error });
    recogniser.onend?.();
  };

  class Recogniser {
    start() {
      speech.recogniser = this;
    }
    abort() {
      speech.recogniser = null;
    }
  }
  const synthesiser = {
    getVoices: () => [],
    cancel() {},
    speak(utterance) {
      speech.spoken.push(utterance.text);
      // The room echoes: an open microphone would hear a confirmation in all that the assistant says.
      speech.hear("yes", 0.99);
      setTimeout(() => utterance.onend());
    },
  };
  Object.assign(window, { speech, SpeechRecognition: undefined, webkitSpeechRecognition: Recogniser });
  Object.defineProperty(window, "speechSynthesis", { value: synthesiser });
}

export async function scriptSpeech(page) {
  await page.addInitScript(installSpeech);
  const untilListening = () => page.waitForFunction(() => window.speech.recogniser);
  return {
    /** Says a phrase once the microphone is open, and waits for the answer. */
    async say(phrase, answer, confidence = 0.92) {
      await untilListening();
      await page.evaluate(
        (heard) => {
          window.speech.spoken = [];
          window.speech.hear(...heard);
        },
        [phrase, confidence],
      );
      const spoken = () => page.evaluate(() => window.speech.spoken.join(" "));
      await expect.poll(spoken, { intervals: [50] }).toMatch(answer);
    },
    /** Ends recognition as the browser would. */
    async end(error) {
      await untilListening();
      await page.evaluate((code) => window.speech.end(code), error);
    },
  };
}

/** Runs in the page. A microphone that is silent until it is told to make a sound. */
function installMicrophone() {
  navigator.mediaDevices.getUserMedia = async () => {
    const audio = new AudioContext();
    const output = audio.createMediaStreamDestination();
    window.microphone = {
      track: output.stream.getTracks()[0],
      sound() {
        const tone = audio.createOscillator();
        tone.connect(output);
        tone.start();
        // It lasts until the page has heard it, since a busy page can miss a short one.
        const { prototype } = AnalyserNode;
        const { getFloatTimeDomainData } = prototype;
        prototype.getFloatTimeDomainData = function (samples) {
          getFloatTimeDomainData.call(this, samples);
          if (Math.hypot(...samples) < 10) return;
          Object.assign(prototype, { getFloatTimeDomainData });
          tone.stop(audio.currentTime + 0.6);
        };
      },
    };
    return output.stream;
  };
}

export async function scriptMicrophone(page) {
  await page.addInitScript(installMicrophone);
  return {
    isOpen: () => page.evaluate(() => window.microphone?.track.readyState === "live"),
    async speak() {
      await page.waitForFunction(() => window.microphone?.track.readyState === "live");
      await page.evaluate(() => window.microphone.sound());
    },
  };
}
