import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventually, freePort, start } from './processes.js';

export const REGION = 'us-east-1';
export const CLUSTER_ID = 'test';

const APIS = {
  ec2: ['ec2', '2016-11-15'],
  elb: ['elasticloadbalancing', '2012-06-01'],
  elbv2: ['elasticloadbalancing', '2015-12-01'],
};

/** The text of each XML element of a name. */
export const elements = (xml, name) =>
  [...xml.matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'))].map(([, text]) => text);

/**
 * The CCM relies on two things that moto lacks. It tells an NLB from a Classic load balancer by the form of its host
 * name, and it panics on a Classic one that has no health check yet, where AWS gives a default.
 */
function asAwsAnswers(xml, version) {
  if (version === APIS.elbv2[1]) return xml.replaceAll(`.${REGION}.elb.amazonaws.com`, `.elb.${REGION}.amazonaws.com`);
  if (version !== APIS.elb[1] || xml.includes('<HealthCheck>')) return xml;
  return xml.replace('<DNSName>', '<HealthCheck><Target>TCP:80</Target></HealthCheck><DNSName>');
}

async function startRelay(endpoint) {
  const relay = createServer(async (request, response) => {
    const body = new URLSearchParams(await text(request));
    const answer = await fetch(endpoint, {
      method: 'POST',
      headers: { authorization: request.headers.authorization },
      body,
    });
    response.writeHead(answer.status, { 'content-type': 'text/xml' });
    response.end(asAwsAnswers(await answer.text(), body.get('Version')));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return relay;
}

/** The AWS emulator on loopback, with a VPC that a CCM can build public and internal load balancers in. */
export async function startMoto(binary) {
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  const server = start(binary, ['--host', '127.0.0.1', '--port', String(port)], {
    env: { AWS_EC2_METADATA_DISABLED: 'true' },
  });

  /** moto checks no signature, but finds the service in the credential's scope. */
  async function call(api, Action, parameters = {}) {
    const [scope, Version] = APIS[api];
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { authorization: `AWS4-HMAC-SHA256 Credential=test/20260101/${REGION}/${scope}/aws4_request` },
      body: new URLSearchParams({ Action, Version, ...parameters }),
    });
    const xml = await response.text();
    if (!response.ok) throw new Error(`${Action}: ${xml}`);
    return xml;
  }

  async function create(Action, idName, parameters) {
    const [id] = elements(await call('ec2', Action, parameters), idName);
    const tag = { 'Tag.1.Key': `kubernetes.io/cluster/${CLUSTER_ID}`, 'Tag.1.Value': 'owned' };
    await call('ec2', 'CreateTags', { 'ResourceId.1': id, ...tag });
    return id;
  }

  await eventually('moto', () => call('ec2', 'DescribeVpcs'));
  const VpcId = await create('CreateVpc', 'vpcId', { CidrBlock: '10.1.0.0/16' });
  const zone = `${REGION}a`;
  const SubnetId = await create('CreateSubnet', 'subnetId', {
    VpcId,
    CidrBlock: '10.1.0.0/24',
    AvailabilityZone: zone,
  });
  const GatewayId = await create('CreateInternetGateway', 'internetGatewayId');
  await call('ec2', 'AttachInternetGateway', { VpcId, InternetGatewayId: GatewayId });
  const RouteTableId = await create('CreateRouteTable', 'routeTableId', { VpcId });
  await call('ec2', 'CreateRoute', { RouteTableId, GatewayId, DestinationCidrBlock: '0.0.0.0/0' });
  await call('ec2', 'AssociateRouteTable', { RouteTableId, SubnetId });
  const group = await create('CreateSecurityGroup', 'groupId', {
    VpcId,
    GroupName: 'nodes',
    GroupDescription: 'nodes',
  });
  const [ImageId] = elements(await call('ec2', 'DescribeImages'), 'imageId');

  const relay = await startRelay(endpoint);
  return {
    endpoint: `http://127.0.0.1:${relay.address().port}`,
    zone,
    vpc: VpcId,
    subnet: SubnetId,
    call,
    runInstance: () =>
      create('RunInstances', 'instanceId', { ImageId, MinCount: 1, MaxCount: 1, SubnetId, 'SecurityGroupId.1': group }),
    stop: () => (relay.close(), server.stop()),
  };
}
