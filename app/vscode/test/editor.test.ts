// The packaged extension in a real VS Code: code-server on loopback, under Chromium. CLDECK_SCREENSHOTS names a folder.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { chromium, Page } from "playwright-core";
import { cli, extension, folder, project, source, tools, write } from "./sandbox";

const codeServer = path.join(tools, "bin/code-server");
const env = { ...process.env, EXTENSIONS_GALLERY: "{}", PATH: `${path.join(tools, "bin")}:${process.env.PATH ?? ""}` };

// By default, code-server keeps extensions beside itself.
const extensions = `--extensions-dir=${path.join(folder, ".home/extensions")}`;

function install(): void {
    const vsix = path.join(folder, ".home/cldeck.vsix");
    for (const scope of ["User", "Machine"])
        mkdirSync(path.join(folder, ".home/code-server", scope), { recursive: true });
    execFileSync(path.join(extension, "../../scripts/package"), ["vsix", vsix], { stdio: "pipe" });
    execFileSync(codeServer, [extensions, "--install-extension", "cldeck.vsix"], {
        env,
        cwd: path.dirname(vsix),
        stdio: "pipe",
    });
    const settings = {
        "cldeck.engine": "device",
        "workbench.startupEditor": "none",
        "workbench.secondarySideBar.defaultVisibility": "hidden",
        "chat.disableAIFeatures": true,
        "telemetry.telemetryLevel": "off",
        "extensions.autoCheckUpdates": false,
        "editor.minimap.enabled": false,
        "files.autoSave": "off",
    };
    write(".home/code-server/User/settings.json", JSON.stringify(settings));
    write(".home/code-server/Machine/settings.json", JSON.stringify({ ...settings, "cldeck.path": cli }));
}

async function look(page: Page, name: string, selector: string, hasText: string | RegExp): Promise<void> {
    try {
        await page.locator(selector, { hasText }).first().waitFor();
    } finally {
        if (process.env.CLDECK_SCREENSHOTS)
            await page.screenshot({ path: path.join(process.env.CLDECK_SCREENSHOTS, `${name}.png`) });
    }
}

async function goToLine(page: Page, line: number): Promise<void> {
    await page.locator(".editor-instance .view-line").first().click();
    for (const key of ["Control+Home", ...Array<string>(line - 1).fill("ArrowDown")]) await page.keyboard.press(key);
}

test("a kernel shows a diagnostic, runs, is checked, and stops at a breakpoint", async (context) => {
    install();
    mkdirSync(path.join(folder, "work"));
    write("work/k.cl", source);
    write("work/k.cldeck", project);
    const flags = [
        "auth=none",
        "bind-addr=127.0.0.1:0",
        "disable-telemetry",
        "disable-update-check",
        "disable-workspace-trust",
    ];
    const server = spawn(codeServer, [extensions, ...flags.map((flag) => `--${flag}`)], { env, detached: true });
    const ended = once(server, "exit");
    context.after(async () => {
        if (server.pid !== undefined) process.kill(-server.pid, "SIGKILL");
        await ended;
    });
    let log = "";
    while (!/listening on http:\S+\s/.test(log))
        log += String(await Promise.race([once(server.stdout, "data"), ended.then(() => assert.fail(log))]));
    const address = /http:\S+/.exec(log)?.[0] ?? "";

    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    context.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
    page.setDefaultTimeout(90_000);
    await page.route(
        (url) => url.protocol.startsWith("http") && !url.href.startsWith(address),
        (route) => route.abort(),
    );
    await page.goto(`${address}?folder=${encodeURIComponent(path.join(folder, "work"))}`);
    await page.getByRole("treeitem", { name: "k.cl", exact: true }).dblclick();
    const lens = (title: string, kernel: number): Promise<void> =>
        page.locator(".codelens-decoration a", { hasText: title }).nth(kernel).click();
    await look(page, "lenses", ".codelens-decoration", "Open in cldeck");

    await goToLine(page, 10);
    await page.keyboard.insertText("    pair.z = 1;");
    await page.keyboard.press("Control+Shift+M");
    await look(page, "diagnostic", ".markers-panel", "vector component access exceeds type");
    await goToLine(page, 10);
    for (const key of ["Shift+End", "Delete"]) await page.keyboard.press(key);

    await lens("Run", 0);
    await look(page, "run", ".panel .view-lines", /scale:\s[\d.]+\s\S?s\s\(median/);
    await lens("Check", 1);
    await look(page, "check", ".panel .view-lines", /exit\sstatus\s1/);
    await page.keyboard.press("Control+Shift+M");
    await look(page, "finding", ".markers-panel", "writes data[8]");

    await goToLine(page, 14);
    await page.keyboard.press("F9");
    await lens("Debug", 0);
    await look(page, "breakpoint", ".debug-variables", /pair\s*=\s*\(0, 6\)/);
    assert.equal(await page.locator(".debug-call-stack", { hasText: "Work-item 3" }).count(), 1);
    await page.getByRole("button", { name: "Step Back" }).click();
    await look(page, "step-back", ".debug-variables", /pair\s*=\s*\(0, 0\)/);
    await page.keyboard.press("Shift+F5");
    await page.locator(".debug-toolbar").waitFor({ state: "hidden" });
});
