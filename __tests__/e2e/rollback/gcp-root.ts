import { afterAll, beforeAll } from '@jest/globals'
import { startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { useSite } from './site.js'

export const CRASHES = 'emulate:crash-loop'

export const network = ({ probed = 8080, subnet = 'main' } = {}) => ({
  'network.tf': `
    variable "flags" { default = "" }
    variable "password" {
      default   = ""
      sensitive = true
    }
    variable "token" { default = "" }

    resource "google_compute_network" "main" {
      name                    = "main"
      auto_create_subnetworks = false
    }
    resource "google_compute_subnetwork" "main" {
      name          = "${subnet}"
      network       = google_compute_network.main.id
      ip_cidr_range = "${subnet === 'main' ? '10.0.0.0/24' : '10.1.0.0/24'}"
      lifecycle { create_before_destroy = true }
    }
    resource "google_compute_firewall" "probes" {
      name          = "probes"
      network       = google_compute_network.main.id
      source_ranges = ["35.191.0.0/16", "130.211.0.0/22"]
      allow {
        protocol = "tcp"
        ports    = ["${probed}"]
      }
    }
    resource "google_compute_health_check" "web" {
      name = "web"
      http_health_check { port = 8080 }
    }`,
})

/** A group of two whose startup script ends in `release`. */
export const fleet = (name: string, release: string, address = name) => ({
  [`${name}.tf`]: `
    resource "google_compute_instance_template" "${name}" {
      name_prefix  = "${name}-"
      machine_type = "e2-small"
      metadata     = { startup-script = "serve --port 8080 \${var.flags} # ${release}" }
      disk { source_image = "debian-cloud/debian-12" }
      network_interface {
        network    = google_compute_network.main.id
        subnetwork = google_compute_subnetwork.main.id
      }
      lifecycle { create_before_destroy = true }
    }
    resource "google_compute_instance_group_manager" "${address}" {
      name               = "${name}"
      base_instance_name = "${name}"
      target_size        = 2
      version { instance_template = google_compute_instance_template.${name}.id }
      auto_healing_policies {
        health_check      = google_compute_health_check.web.id
        initial_delay_sec = 300
      }
      update_policy {
        type                  = "PROACTIVE"
        minimal_action        = "REPLACE"
        max_surge_fixed       = 1
        max_unavailable_fixed = 0
      }
      depends_on = [google_compute_subnetwork.main]
    }
    output "${name}" { value = "${release}" }`,
})

export function useGcpSite() {
  let gcp: Gcp
  beforeAll(async () => {
    gcp = await startGcp()
  })
  afterAll(() => gcp.close())
  return { site: useSite(() => gcp.env), gcp: () => gcp }
}
