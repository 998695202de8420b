// The language server, and the commands that it lets us put above each kernel.
import * as vscode from "vscode";
import { LanguageClient, Range } from "vscode-languageclient/node";
import { Subject } from "./jobs";
import { commonFlags, explainStartFailure, setting } from "./settings";

interface Kernels {
    program: string;
    kernels: { name: string; range: Range }[];
}

const lenses = { run: "Run", check: "Check", debug: "Debug", open: "Open in cldeck" };

export class Server implements vscode.CodeLensProvider {
    private readonly restarted = new vscode.EventEmitter<void>();
    readonly onDidChangeCodeLenses = this.restarted.event;
    private client: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

    /** Starts it with the present settings. */
    restart(): void {
        this.client = this.stop().then(async () => {
            const client = new LanguageClient(
                "cldeck",
                "cldeck language server",
                { command: setting("path"), args: ["lsp", ...commonFlags()] },
                { documentSelector: [{ language: "opencl" }] },
            );
            return client.start().then(
                () => client,
                (error: unknown) => {
                    explainStartFailure(setting("path"), error instanceof Error ? error : new Error(String(error)));
                    return undefined;
                },
            );
        });
        this.restarted.fire();
    }

    async stop(): Promise<void> {
        await (await this.client)?.dispose().catch(() => undefined);
    }

    /** The project that uses the document, or else the source itself. */
    async subjectOf(document: vscode.TextDocument): Promise<Subject> {
        return { program: (await this.kernelsIn(document)).program, source: document.fileName };
    }

    async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
        const { program, kernels } = await this.kernelsIn(document);
        return kernels.flatMap(({ name, range: { start } }) =>
            Object.entries(lenses).map(([command, title]) => {
                const subject: Subject = { program, source: document.fileName, kernel: name };
                const line = new vscode.Range(start.line, 0, start.line, 0);
                return new vscode.CodeLens(line, { command: `cldeck.${command}`, title, arguments: [subject] });
            }),
        );
    }

    private async kernelsIn(document: vscode.TextDocument): Promise<Kernels> {
        const none = { program: document.fileName, kernels: [] };
        const client = document.languageId === "opencl" ? await this.client : undefined;
        const request = client?.sendRequest<Kernels>("cldeck/kernels", {
            textDocument: { uri: document.uri.toString() },
        });
        return (await request?.catch(() => none)) ?? none; // The server has a diagnostic for the cause.
    }
}
