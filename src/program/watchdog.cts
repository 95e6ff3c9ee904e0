// Waits for Ctrl-C on a thread of its own, since the main thread cannot hear a signal while it is busy.
// CommonJS, which a thread loads sooner than an ES module.
const { parentPort, workerData } = process.getBuiltinModule("worker_threads");
const { graceMs, message, status }: import("./interruption.js").WatchdogTerms = workerData;

/** `npm start` and `npx` pass on a Ctrl-C that this process has already had, within about this long. */
const ECHO_MS = 20;

const sleep = (ms: number): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Says whether Ctrl-C cut the work short. A thread gets no signals, but a script can be told to break on one. */
function isInterrupted(work: () => unknown): boolean {
  try {
    process.getBuiltinModule("vm").runInNewContext("work()", { work }, { breakOnSigint: true });
    return false;
  } catch {
    return true;
  }
}

/** Only the main thread can choose the exit status, and only the inspector can get a word in while it is busy. */
function makeMainThreadExit(): void {
  const session = new (process.getBuiltinModule("inspector").Session)();
  session.connectToMainThread();
  // With standard error closed, Node cannot add a line about the debugger.
  const expression = `process.getBuiltinModule("fs").closeSync(2); process.exit(${status})`;
  session.post("Runtime.evaluate", { expression });
  session.disconnect();
}

// Between two scripts a signal would kill the process, so the outer one is there to catch the echo.
isInterrupted(() => {
  isInterrupted(() => sleep(Number.POSITIVE_INFINITY));
  sleep(ECHO_MS);
});
parentPort?.postMessage("interrupt");
const deadline = performance.now() + graceMs;
while (isInterrupted(() => sleep(deadline - performance.now())));
try {
  process.getBuiltinModule("fs").writeSync(2, `${message}\n`);
  makeMainThreadExit();
  sleep(graceMs);
} finally {
  // The main thread is stuck in a call to the system. A shell reports the same status for this.
  process.kill(process.pid, "SIGINT");
}
