// Requests to the editor's server. They run one at a time, so each edit builds on the last.

import { tell } from "./messages.js";

let queue = Promise.resolve();

/** Runs `job` after all that was asked before. A failure is told to the user, and gives undefined. */
export function inTurn(job) {
  queue = queue.then(job).catch((error) => void tell(error.message, "error"));
  return queue;
}

export const ask = async (address, query = {}) => (await answer(`${address}?${new URLSearchParams(query)}`)).json();

export const send = async (address, order, file) => (await post(address, order, file)).json();

/** For a request whose answer is a file. */
export async function download(address, order) {
  const response = await post(address, order);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function post(address, order, file) {
  if (file?.size > 50e6) throw new Error(`${file.name} passes the limit of 50 MB`);
  const body = file ? new Blob([JSON.stringify({ ...order, name: file.name }), "\n", file]) : JSON.stringify(order);
  return answer(address, { method: "POST", body });
}

async function answer(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("The editor has stopped, so nothing was changed.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `The editor refused this (${response.status}).` }));
  throw Object.assign(new Error(error), { status: response.status });
}
