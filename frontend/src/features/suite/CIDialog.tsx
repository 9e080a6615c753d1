import { useState } from "react";
import { Button, CodeBlock, copyText, Dialog, Row, Segmented, toast } from "@/ui";

// Hookbench has no public download address, so the team says where its copy comes from.
const jobs = {
  github: {
    file: ".github/workflows/hooks.yml",
    text: `name: hooks
on: [push, pull_request]
jobs:
  hooks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: { go-version: stable, cache: false }
      - name: Install hookctl
        env:
          HOOKBENCH_GIT_URL: \${{ vars.HOOKBENCH_GIT_URL }}
        run: |
          git clone --depth 1 "$HOOKBENCH_GIT_URL" "$RUNNER_TEMP/hookbench"
          go install -C "$RUNNER_TEMP/hookbench" ./backend/cmd/hookctl
      - run: hookctl check
      - run: hookctl test --trust --junit hook-tests.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with: { name: hook-tests, path: hook-tests.xml }
`,
  },
  gitlab: {
    file: ".gitlab-ci.yml",
    text: `hooks:
  image: golang:1.26
  script:
    - git clone --depth 1 "$HOOKBENCH_GIT_URL" /tmp/hookbench
    - go install -C /tmp/hookbench ./backend/cmd/hookctl
    - hookctl check
    - hookctl test --trust --junit hook-tests.xml
  artifacts:
    when: always
    reports: { junit: hook-tests.xml }
`,
  },
};

const services = [
  { value: "github", label: "GitHub Actions" },
  { value: "gitlab", label: "GitLab CI" },
] as const;

/** A CI job that runs the saved tests, to copy. */
export function CIDialog({ onClose }: { onClose: () => void }) {
  const [service, setService] = useState<keyof typeof jobs>("github");
  const { file, text } = jobs[service];
  async function copy() {
    await copyText(text);
    toast.success("Copied the job", { detail: `Paste it into ${file}.` });
    onClose();
  }
  return (
    <Dialog
      title="Run the tests in CI"
      description="Commit the .devin folder and add this job. Set the CI variable HOOKBENCH_GIT_URL to the address that you cloned Hookbench from."
      size="lg"
      onClose={onClose}
      footer={
        <Button variant="primary" data-autofocus onClick={copy}>
          Copy the job
        </Button>
      }
    >
      <Row gap={3}>
        <Segmented label="CI service" value={service} options={services} onChange={setService} />
        <code className="muted">{file}</code>
      </Row>
      <CodeBlock label="the CI job" text={text} maxHeight={420} />
    </Dialog>
  );
}
