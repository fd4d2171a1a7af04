import { inspect, isObject } from "../input/readers.js"

/** Web streams, Node's streams and async generators. Safari's streams have only `getReader`. */
export const isStream = (value: unknown): value is object =>
  isObject(value) && (Symbol.asyncIterator in value || "getReader" in value)

/** The stream that a result is, or that it holds where `fetch`, axios and the SDKs put one. It outlives its attempt. */
export const streamIn = (result: unknown): object | undefined =>
  isObject(result)
    ? inspect(result, () =>
        [
          result,
          result.body,
          result.Body,
          result.data,
          result.stream,
          (result.response as Response | undefined)?.body
        ].find(isStream)
      )
    : undefined
