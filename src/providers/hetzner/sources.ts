const REPOSITORY = 'hetznercloud/hcloud-cloud-controller-manager';

export const opsSource = (functions: string): string => `${REPOSITORY} internal/hcops/load_balancer.go ${functions}`;

export const ccmSource = (functions: string): string => `${REPOSITORY} hcloud/load_balancers.go ${functions}`;

/** The API's refusal is quoted in that report. */
export const reportSource = (issue: number): string => `https://github.com/${REPOSITORY}/issues/${issue}`;
