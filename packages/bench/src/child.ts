import { type Workload, workloads } from "./workloads.js"

const [workload, name] = process.argv.slice(2)
// Some workloads leave calls waiting for days.
process.stdout.write(JSON.stringify(await workloads[workload as Workload](name!)), () => process.exit())
