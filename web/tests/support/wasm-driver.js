/** Drives a wasm file directly, without the element. Runs in both Node and the browser. */

export async function launchWasm(bytes, attributes = {}, settings = {}) {
  const getBytes = (address, length) => new Uint8Array(exports.memory.buffer, address, length);
  const readBuffer = (length) =>
    JSON.parse(new TextDecoder().decode(getBytes(exports.get_buffer_address(), length)));
  const writeBuffer = (value) => {
    const json = new TextEncoder().encode(JSON.stringify(value));
    getBytes(exports.allocate_buffer(json.length), json.length).set(json);
  };
  const host = {
    handle_storage_request(length) {
      const value = settings[readBuffer(length).key.split("settings.")[1]] ?? null;
      writeBuffer({ value, hasFailed: false });
    },
  };
  const { exports } = (await WebAssembly.instantiate(bytes, { host })).instance;

  /** The latest message of each type. */
  const latest = {};
  const send = (request) => {
    writeBuffer(request);
    for (const message of readBuffer(exports.handle_request())) latest[message.type] = message;
    return latest;
  };
  const advance = (milliseconds) => send({ advance: { milliseconds } });
  const { file = null, ...rest } = attributes;
  send({
    launch: {
      attributes: rest,
      optionNames: [],
      file,
      prefersReducedMotion: false,
      date: 0,
      entropy: 0,
    },
  });
  if (latest.launchError) throw new Error(latest.launchError.message);
  advance(0);

  let stepCount = 0;
  return {
    latest,
    advance,
    runSelfTest: () => readBuffer(exports.run_self_test()),
    setKey(code, isDown) {
      send({ input: isDown ? { keyDown: { code, isRepeat: false } } : { keyUp: { code } } });
    },
    step(count) {
      for (const end = stepCount + count; stepCount < end;)
        advance((++stepCount * 1000) / 120 + 0.002);
    },
    draw(width, height) {
      const { picture } = send({ draw: { width, height, lineHeight: 16 } });
      return getBytes(picture.address, 4 * picture.width * picture.height);
    },
    getState: () => send("getState").state.state,
  };
}
