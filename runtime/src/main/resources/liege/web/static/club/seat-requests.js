// One request of the protocol at a time, each on a socket of its own, so that nothing has to be kept alive.
import { language, say } from "../words.js";

/**
 * @param {{op: string} & Record<string, unknown>} message
 * @returns {Promise<any>}
 */
export function request(message) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ ...message, language }));
    socket.onclose = () => reject(new Error(say("The server does not answer.")));
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (!reply.event) {
        socket.close();
        return reply.ok ? resolve(reply) : reject(new Error(reply.error));
      }
    };
  });
}
