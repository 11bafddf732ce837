// The OpenAPI document, and the ways round it.
import { requestJson } from '../common/api.js';

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {unknown} [const]
 * @property {unknown} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema[]} [allOf]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @typedef {{schema?: Schema, example?: unknown, examples?: Record<string, {value: unknown}>}} Media
 * @typedef {{$ref?: string, description?: string, content?: Record<string, Media>}} Message a body or a response
 * @typedef {object} Parameter
 * @property {string} [$ref]
 * @property {string} name
 * @property {string} in
 * @property {boolean} [required]
 * @property {string} [description]
 * @property {Schema} schema
 * @property {unknown} [example]
 * @typedef {object} Operation
 * @property {string} method
 * @property {string} path
 * @property {string} operationId
 * @property {string[]} tags
 * @property {string} summary
 * @property {string} [description]
 * @property {Parameter[]} parameters
 * @property {Message} [requestBody]
 * @property {Record<string, Message>} responses
 * @typedef {object} Spec
 * @property {{version: string, summary: string, description: string}} info
 * @property {{name: string, description: string}[]} tags
 * @property {Record<string, Record<string, any>>} paths
 * @property {{parameters: Record<string, Parameter>, schemas: Record<string, Schema>}} components
 */

/** @type {Spec} */
export const spec = await requestJson('/openapi.json');

/** @type {Operation[]} */
export const operations = Object.entries(spec.paths).flatMap(([path, item]) =>
  ['get', 'post', 'put', 'delete']
    .filter((method) => method in item)
    .map((method) => ({
      ...item[method],
      path,
      method: method.toUpperCase(),
      parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])],
    })),
);

/**
 * @template {{$ref?: string}} T
 * @param {T} node
 * @returns {T}
 */
export function resolve(node) {
  const steps = node.$ref?.split('/').slice(1);
  return steps ? steps.reduce((/** @type {any} */ parent, step) => parent[step], spec) : node;
}

/**
 * The id of the element that describes a component.
 * @param {string} reference such as `#/components/schemas/Maze`
 */
export function anchorOf(reference) {
  return reference.split('/').slice(2).join('-');
}
