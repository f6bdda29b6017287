// The least that a Node webhook can do: parse the review, and allow it.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { argv } from 'node:process';
import { Buffer } from 'node:buffer';

const [cert, key] = argv.slice(3).map((file) => readFileSync(file));

createServer({ cert, key }, (request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const { uid } = JSON.parse(Buffer.concat(chunks).toString()).request;
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({ apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response: { uid, allowed: true } }),
    );
  });
}).listen(Number(argv[2]), '127.0.0.1');
