// The states of a URL.
import type { Answer } from '../../../src/targets/url/judge.js'

export const answering = (status: number, location?: string): Answer => ({ status, location })

export const steady = answering(200)
export const unavailable = answering(503)
export const notFound = answering(404)
export const redirecting = answering(302, 'https://me:secret@login.example/start?token=secret#secret')
export const refusingConnections: Answer = { error: 'connect ECONNREFUSED' }
