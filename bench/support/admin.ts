import { Agent } from 'node:https';

/** Calls a control plane over connections that stay open, and gives the body. A refusal throws unless `tolerated`. */
export function adminOf(cluster) {
  const api = cluster.apiOver(new Agent({ keepAlive: true }));
  return async (method, path, body, tolerated = []) => {
    const { code, body: answer } = await api(method, path, body);
    if (code >= 300 && !tolerated.includes(code)) throw new Error(`${method} ${path}: ${answer.message ?? code}`);
    return answer;
  };
}
