import { describe, expect, test } from "vitest";
import { call, doctor, readFile } from "../helpers";

describe("a spec tool's feature", () => {
  const FILES = {
    "specs/001-tax/plan.md": "# Implementation Plan: Sales tax by region\n\n**Branch**: `x` | **Date**: 2026-01-09",
    "specs/001-tax/spec.md": "# Feature Specification: Sales tax by region\n\n**Created**: 2026-01-05",
    "specs/001-tax/research.md": "# Research\n\n**Decision**: Rates come from a table.",
    "specs/001-tax/tasks.md": "- [X] T1\n  - [x] T2\n- [ ]* Optional",
    "openspec/changes/archive/2026-02-01-add-export/proposal.md": "## Why\n\nPeople ask for it.",
    "openspec/changes/add-import/proposal.md": "# Change: Add import from a spreadsheet",
    "openspec/changes/add-import/tasks.md": "- [x] One\n- [ ] Two",
    "openspec/changes/add-import/.openspec.yaml": "created: 2026-03-01",
    ".kiro/specs/alerts/requirements.md": "# Requirements Document",
    ".kiro/specs/alerts/design.md": "# Technical Design: alerts",
    ".kiro/specs/alerts/tasks.md": "# Implementation Plan",
    ".kiro/specs/alerts/spec.json": '{"created_at":"2026-02-20T10:00:00Z"}',
    ".kiro/specs/unwritten/spec.json": "{}",
    "docs/feature/limits/brief.md": "# Product brief: limits",
    "docs/feature/limits/deliver/tasks.md": "- [x] One",
  };

  test("is listed with its phases, title and any sign of delivery", () => {
    expect(call("list_features", FILES, { repo_name: "shop" }).features).toEqual([
      {
        feature_id: "001-tax",
        phases: ["discuss", "design"],
        title: "Sales tax by region",
        delivery_evidence: "tasks",
      },
      { feature_id: "add-export", phases: ["discuss"], delivery_evidence: "archive" },
      { feature_id: "add-import", phases: ["discuss"], title: "Add import from a spreadsheet" },
      { feature_id: "alerts", phases: ["discuss", "design"] },
      { feature_id: "limits", phases: [] },
    ]);
  });

  test.each([
    ["specs/001-tax/research.md", "001-tax: research", "2026-01-05"],
    ["specs/001-tax/plan.md", "Implementation Plan: Sales tax by region", "2026-01-09"],
    ["openspec/changes/archive/2026-02-01-add-export/proposal.md", "add-export: proposal", "2026-02-01"],
    ["openspec/changes/add-import/tasks.md", "add-import: tasks", "2026-03-01"],
    [".kiro/specs/alerts/requirements.md", "alerts: requirements", "2026-02-20"],
  ])("%s is titled %s, and dated %s", (path, title, date) => {
    expect(readFile(FILES, path).results[0]).toMatchObject({ title, date });
  });

  test("is dated by its earliest spec or manifest, and not by its notes", () => {
    const files = {
      "specs/001-tax/spec.md": "# Tax\n\n**Created**: 2026-01-05",
      "specs/001-tax/plan.md": "# Plan\n\n**Date**: 2026-01-09",
      "specs/001-tax/quickstart.md": "# Start\n\n**Date**: 2025-01-01",
      "specs/001-tax/tasks.md": "- [ ] One",
    };
    for (const entries of [Object.entries(files), Object.entries(files).reverse()])
      expect(readFile(Object.fromEntries(entries), "specs/001-tax/tasks.md").results[0].date).toBe("2026-01-05");
  });

  test("has a history, and doctor names its tool", () => {
    const { results } = call("query_context", FILES, { repo_name: "shop", feature_id: "001-tax" });
    expect(results).toContainEqual(
      expect.objectContaining({ source_file: "specs/001-tax/research.md", phase: "design" }),
    );
    expect(doctor({ ...FILES, "web/AGENTS.md": "# Rules" })[0].message).toContain(
      "layouts: Kiro, feature deltas, OpenSpec, spec-kit, nested conventions.",
    );
  });
});
