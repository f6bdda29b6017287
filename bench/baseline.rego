# A timing baseline: 25 typical checks on AWS load balancer annotations.
# It is not a statement of what the controllers accept.
#   opa run --server: POST an AdmissionReview to /v0/data/main/review
#   conftest test -p baseline.rego FILE...
package main

prefix := "service.beta.kubernetes.io/aws-load-balancer-"

svc := object.get(input, ["request", "object"], input)

is_lb if {
	svc.kind == "Service"
	svc.spec.type == "LoadBalancer"
}

ann := {substring(k, count(prefix), -1): v |
	is_lb
	some k, v in svc.metadata.annotations
	startswith(k, prefix)
}

items(s) := [trim_space(x) | some x in split(s, ",")]

enums := {
	"type": {"nlb", "nlb-ip", "external"},
	"nlb-target-type": {"ip", "instance"},
	"scheme": {"internal", "internet-facing"},
	"ip-address-type": {"ipv4", "dualstack"},
	"backend-protocol": {"http", "https", "ssl", "tcp"},
	"healthcheck-protocol": {"TCP", "HTTP", "HTTPS"},
	"proxy-protocol": {"*"},
	"cross-zone-load-balancing-enabled": {"true", "false"},
}

ranges := {
	"healthcheck-interval": [5, 300],
	"healthcheck-timeout": [2, 120],
	"healthcheck-healthy-threshold": [2, 10],
	"healthcheck-unhealthy-threshold": [2, 10],
	"connection-idle-timeout": [1, 4000],
}

patterns := {
	"name": `^[A-Za-z0-9]([A-Za-z0-9-]{0,30}[A-Za-z0-9])?$`,
	"healthcheck-port": `^(traffic-port|[0-9]{1,5})$`,
	"healthcheck-path": `^/`,
}

list_patterns := {
	"ssl-cert": `^arn:aws[a-z-]*:(acm|iam):[a-z0-9-]*:[0-9]{12}:.+$`,
	"eip-allocations": `^eipalloc-[0-9a-f]{8,17}$`,
	"additional-resource-tags": `^[^=]+=.*$`,
}

known := (((object.keys(enums) | object.keys(ranges)) | object.keys(patterns)) | object.keys(list_patterns)) | {"subnets", "ssl-ports"}

in_range(v, r) if {
	regex.match(`^[0-9]+$`, v)
	n := to_number(v)
	n >= r[0]
	n <= r[1]
}

ports := {sprintf("%v", [p[f]]) | some p in svc.spec.ports; some f in ["port", "name"]}

# Checks 1-8
deny contains sprintf("%s: %q is not an accepted value", [k, v]) if {
	some k, allowed in enums
	v := ann[k]
	not v in allowed
}

# Checks 9-13
deny contains sprintf("%s: %q is out of range", [k, v]) if {
	some k, r in ranges
	v := ann[k]
	not in_range(v, r)
}

# Checks 14-16
deny contains sprintf("%s: %q is malformed", [k, v]) if {
	some k, re in patterns
	v := ann[k]
	not regex.match(re, v)
}

# Checks 17-19
deny contains sprintf("%s: %q is malformed", [k, v]) if {
	some k, re in list_patterns
	some v in items(ann[k])
	not regex.match(re, v)
}

# Checks 20-25
deny contains "eip-allocations: needs one entry for each subnet" if count(items(ann["eip-allocations"])) != count(items(ann.subnets))

deny contains "eip-allocations: not for an internal load balancer" if {
	ann["eip-allocations"]
	ann.scheme == "internal"
}

deny contains "ssl-ports: needs ssl-cert" if {
	ann["ssl-ports"]
	not ann["ssl-cert"]
}

deny contains sprintf("ssl-ports: %q is not a port of this Service", [p]) if {
	some p in items(ann["ssl-ports"])
	p != "*"
	not p in ports
}

deny contains "spec.loadBalancerIP: not supported on AWS" if {
	is_lb
	svc.spec.loadBalancerIP
}

warn contains sprintf("%s: unknown annotation", [k]) if {
	some k, _ in ann
	not k in known
}

review := {
	"apiVersion": "admission.k8s.io/v1",
	"kind": "AdmissionReview",
	"response": object.union({"uid": input.request.uid, "allowed": count(deny) == 0, "warnings": warn}, status),
}

default status := {}

status := {"status": {"code": 403, "message": concat("; ", deny)}} if count(deny) > 0
