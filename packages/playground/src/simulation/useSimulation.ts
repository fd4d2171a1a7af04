/** Runs each simulation in a worker of its own, so that the page stays alive and a change of input can end it. */
import { useEffect, useState } from "preact/hooks"
import type { Simulations } from "./worker.js"

/** The bundled worker, which the build puts in: a page that is opened as a file may not load one by its address. */
declare const WORKER_SOURCE: string

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }))

const TYPING_PAUSE = 150

export interface Simulation<Outcome> {
  /** While `isRunning`, that of the job before. */
  readonly outcome?: Outcome
  readonly crash?: string
  readonly isRunning: boolean
}

type OutcomeOf<Name extends keyof Simulations> = Awaited<ReturnType<Simulations[Name]>>

export const useSimulation = <Name extends keyof Simulations>(
  name: Name,
  job: Parameters<Simulations[Name]>[0] | undefined
): Simulation<OutcomeOf<Name>> => {
  const key = JSON.stringify(job)
  const [last, setLast] = useState<{ key?: string; outcome?: OutcomeOf<Name>; crash?: string }>({})
  useEffect(() => {
    if (!job) return undefined
    let worker: Worker | undefined
    const timer = setTimeout(() => {
      worker = new Worker(workerUrl)
      const finish = (result: typeof last): void => {
        worker?.terminate()
        setLast({ key, ...result })
      }
      worker.onmessage = ({ data }: MessageEvent<OutcomeOf<Name>>) => finish({ outcome: data })
      worker.onerror = ({ message }) => finish({ crash: message })
      worker.postMessage({ name, job })
    }, TYPING_PAUSE)
    return () => {
      clearTimeout(timer)
      worker?.terminate()
    }
  }, [key])
  return job ? { ...last, isRunning: last.key !== key } : { isRunning: false }
}
