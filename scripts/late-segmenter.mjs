// string-width makes an Intl.Segmenter as it loads, which reads megabytes of tables that plain text never needs.
export class LateSegmenter {
  #real;

  segment(text) {
    if (/^[ -~]*$/.test(text)) return Array.from(text, (segment, index) => ({ segment, index }));
    this.#real ??= Reflect.construct(Reflect.get(Intl, "Segmenter"), []);
    return this.#real.segment(text);
  }
}
