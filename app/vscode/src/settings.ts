// The extension's settings, as the programs take them.
import * as path from "node:path";
import * as vscode from "vscode";

export function setting(name: "path" | "device" | "options" | "engine"): string {
    return vscode.workspace.getConfiguration("cldeck").get(name, "");
}

/** The window is beside the command line, or else on the PATH as that is. */
export function windowProgram(): string {
    const cli = setting("path");
    return path.basename(cli) === cli ? "cldeck" : path.join(path.dirname(cli), "cldeck");
}

export function commonFlags(): string[] {
    return (["device", "options"] as const).filter(setting).map((name) => `--${name}=${setting(name)}`);
}

export function explainStartFailure(program: string, error: Error): void {
    void vscode.window.showErrorMessage(
        `${program} could not be started (${error.message}). Install cldeck, or give its path in the setting cldeck.path.`,
    );
}
