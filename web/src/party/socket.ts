// The connection to the party's server, which comes back by itself.
import { all } from "../ui/dom";
import type { Heard, Hello, Sent } from "./messages";

const MS = {
  /** Before another try, give or take half, so that a room does not knock all at once. */
  retry: 800,
  /** The server speaks every few seconds. A dead Wi-Fi link says nothing, and closes nothing. */
  silence: 10_000,
};

export interface Listener {
  hello(): Hello;
  hear(message: Heard): void;
  lost(): void;
}

export class Socket {
  private socket?: WebSocket;
  private timer = 0;
  private ghost = "";

  constructor(private readonly listener: Listener) {
    // A phone that wakes has missed scenes, and its clock may have stood still.
    const wake = () => this.timer && !document.hidden && this.open();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  open(): void {
    this.close();
    const socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
    this.socket = socket;
    this.ghost = "";
    const build = all<HTMLMetaElement>("meta[name=pipcade-site]")[0].content;
    socket.onopen = () => socket.send(JSON.stringify({ ...this.listener.hello(), build }));
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.after(MS.silence, () => this.retry());
      this.hear(JSON.parse(data));
    };
    this.after(MS.silence, () => this.retry());
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.socket)
      Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  /** Dropped while there is no connection: what matters is sent again on the next. */
  send(message: Sent): boolean {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  private hear(message: Heard): void {
    if (message.type === "ghost") this.ghost = message.run;
    if (message.type === "scene" && message.scene.leader) message.scene.leader.run = this.ghost;
    if (message.type === "dismissed" && message.cause !== "busy") this.close();
    this.listener.hear(message);
  }

  private retry(): void {
    this.close();
    this.after(MS.retry * (0.5 + Math.random()), () => this.open());
    this.listener.lost();
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }
}
