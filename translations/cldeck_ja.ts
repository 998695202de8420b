<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>cldeck::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>トレース(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>デバッグ(&amp;D)</translation>
    </message>
    <message>
        <source>Dev&amp;ices</source>
        <translation>デバイス(&amp;I)</translation>
    </message>
    <message>
        <source>T&amp;uning</source>
        <translation>チューニング(&amp;U)</translation>
    </message>
    <message>
        <source>Call List</source>
        <translation>呼び出し一覧</translation>
    </message>
    <message>
        <source>API Debugger</source>
        <translation>API デバッガ</translation>
    </message>
    <message>
        <source>Device Panels</source>
        <translation>デバイスのパネル</translation>
    </message>
    <message>
        <source>Workbench Panels</source>
        <translation>ワークベンチのパネル</translation>
    </message>
    <message>
        <source>Trace Panels</source>
        <translation>トレースのパネル</translation>
    </message>
    <message>
        <source>Analysis Panels</source>
        <translation>分析のパネル</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisDocument</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Each analysis is saved here.</source>
        <translation>分析ごとの結果がここに保存されます。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>What a program prints while it is recorded from here appears here.</source>
        <translation>ここから記録したプログラムの出力がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisMode</name>
    <message>
        <source>New Analysis</source>
        <translation>新規分析</translation>
    </message>
    <message>
        <source>Analyse the Wasteful Example</source>
        <translation>無駄の多いサンプルを分析</translation>
    </message>
    <message>
        <source>Run the Analysis Again</source>
        <translation>分析を再実行</translation>
    </message>
    <message>
        <source>Rename the Result…</source>
        <translation>結果の名前を変更…</translation>
    </message>
    <message>
        <source>Delete the Result…</source>
        <translation>結果を削除…</translation>
    </message>
    <message>
        <source>Export the Report as HTML…</source>
        <translation>レポートを HTML にエクスポート…</translation>
    </message>
    <message>
        <source>Export the Timeline for Perfetto…</source>
        <translation>タイムラインを Perfetto 用にエクスポート…</translation>
    </message>
    <message>
        <source>Export the Analysis as CSV…</source>
        <translation>分析を CSV にエクスポート…</translation>
    </message>
    <message>
        <source>Open the Slowest Launch</source>
        <translation>最も遅い起動を開く</translation>
    </message>
    <message>
        <source>Open in Workbench</source>
        <translation>ワークベンチで開く</translation>
    </message>
    <message>
        <source>Open the Range as a Pipeline</source>
        <translation>範囲をパイプラインとして開く</translation>
    </message>
    <message>
        <source>Show the Call in the Trace</source>
        <translation>呼び出しをトレースで表示</translation>
    </message>
    <message>
        <source>Zoom to the Range</source>
        <translation>範囲を拡大</translation>
    </message>
    <message>
        <source>Show the Whole Timeline</source>
        <translation>タイムライン全体を表示</translation>
    </message>
    <message>
        <source>Clear the Range</source>
        <translation>範囲を解除</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; and its trace?</source>
        <translation>「%1」とそのトレースを削除しますか？</translation>
    </message>
    <message>
        <source>Take &quot;%1&quot; off the list? Its file stays.</source>
        <translation>「%1」を一覧から外しますか？ファイルは残ります。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>ホットスポット</translation>
    </message>
    <message>
        <source>Memory commands</source>
        <translation>メモリコマンド</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API 呼び出し</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>ホストとデバイス</translation>
    </message>
    <message>
        <source>FPGA source lines</source>
        <translation>FPGA ソース行</translation>
    </message>
    <message>
        <source>Open the profile.json of an FPGA design that was built with -Xsprofile and run under aocl profile.</source>
        <translation>-Xsprofile 付きでビルドし、aocl profile で実行した FPGA デザインの profile.json を開いてください。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>FPGA</source>
        <translation>FPGA</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前後の比較</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Extract Each Kernel…</source>
        <translation>カーネルごとに抽出…</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>名前付き範囲</translation>
    </message>
    <message>
        <source>A program can name its phases with cldeck_range_push(), from cldeck/ranges.h.</source>
        <translation>プログラムは cldeck/ranges.h の cldeck_range_push() で処理の段階に名前を付けられます。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Show the Findings</source>
        <translation>検出結果を表示</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisRun</name>
    <message>
        <source>Resume the Recording</source>
        <translation>記録を再開</translation>
    </message>
    <message>
        <source>Stop the Analysis</source>
        <translation>分析を停止</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>記録中…</translation>
    </message>
    <message>
        <source>Recording on %1…</source>
        <translation>%1 で記録中…</translation>
    </message>
</context>
<context>
    <name>cldeck::ApplicationForm</name>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>作業フォルダ</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>NAME=value OTHER=&quot;two words&quot;</source>
        <translation>NAME=値 OTHER=&quot;空白を 含む値&quot;</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>cldeck::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>cldeck::BarChart</name>
    <message>
        <source>Median time, %1</source>
        <translation>実行時間の中央値 (%1)</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>cldeck::BreakpointForm</name>
    <message>
        <source>Stop after any call that fails</source>
        <translation>呼び出しが失敗したら停止</translation>
    </message>
    <message>
        <source>Stop at functions</source>
        <translation>停止する関数</translation>
    </message>
    <message>
        <source>Stop at kernels</source>
        <translation>停止するカーネル</translation>
    </message>
    <message>
        <source>Stop at call number</source>
        <translation>停止する呼び出し番号</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferGrid</name>
    <message>
        <source>Contents of the buffer</source>
        <translation>バッファの内容</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>This is too much to copy. Save the variable to a file instead.</source>
        <translation>大きすぎてコピーできません。代わりに変数をファイルに保存してください。</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferPlot</name>
    <message>
        <source>Plot of the buffer</source>
        <translation>バッファのグラフ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferViewer</name>
    <message>
        <source>Go to index</source>
        <translation>インデックスへ移動</translation>
    </message>
    <message>
        <source>Row width</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Give an index from 0 to %1.</source>
        <translation>0 から %1 までのインデックスを指定してください。</translation>
    </message>
    <message>
        <source>Minimum %1, maximum %2, mean %3, NaN: %4, Inf: %5</source>
        <translation>最小 %1、最大 %2、平均 %3、NaN: %4、Inf: %5</translation>
    </message>
    <message>
        <source>Find a value or nan</source>
        <translation>値や nan を検索</translation>
    </message>
    <message>
        <source>Next mismatch</source>
        <translation>次の不一致</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>10 進数</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>16 進数</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Line plot</source>
        <translation>折れ線グラフ</translation>
    </message>
    <message>
        <source>Read the bytes as another type: a built-in one, one of the source, or struct { … }</source>
        <translation>バイト列を別の型として読みます: 組み込み型、ソース内の型、または struct { … }</translation>
    </message>
    <message>
        <source>The type is larger than the buffer.</source>
        <translation>型がバッファより大きいです。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>cldeck::CallList</name>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>時刻 (ms)</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>On device</source>
        <translation>デバイス上</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>実行中</translation>
    </message>
</context>
<context>
    <name>cldeck::CheckAction</name>
    <message>
        <source>Check for Faults</source>
        <translation>不具合を検査</translation>
    </message>
    <message>
        <source>Check All Work-Groups</source>
        <translation>全ワークグループを検査</translation>
    </message>
    <message>
        <source>Debug the First</source>
        <translation>最初の検出をデバッグ</translation>
    </message>
</context>
<context>
    <name>cldeck::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>ソースコード</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>補足: %1</translation>
    </message>
    <message>
        <source>(Edit ▸ Apply a Fix)</source>
        <translation>(編集 ▸ 修正を適用)</translation>
    </message>
</context>
<context>
    <name>cldeck::CodePanel</name>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>追加のオプション</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>次の差分</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Against the last build</source>
        <translation>前回のビルドと比較</translation>
    </message>
    <message>
        <source>Against the pinned code</source>
        <translation>固定したコードと比較</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>アーキテクチャ</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Save the Code As…</source>
        <translation>コードに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Stale: the source or its options have changed.</source>
        <translation>古い内容です。ソースまたはオプションが変更されました。</translation>
    </message>
    <message>
        <source>Save the Code</source>
        <translation>コードを保存</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>比較しない</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>コードを表示</translation>
    </message>
    <message>
        <source>The source does not compile. See the diagnostics.</source>
        <translation>ソースをコンパイルできません。診断の一覧を確認してください。</translation>
    </message>
    <message>
        <source>Kernel resources</source>
        <translation>カーネルのリソース</translation>
    </message>
    <message>
        <source>Output format</source>
        <translation>出力形式</translation>
    </message>
    <message>
        <source>Pin This Code for Comparison</source>
        <translation>このコードを比較用に固定</translation>
    </message>
    <message>
        <source>Showing this code may run a part of it.</source>
        <translation>このコードを表示すると、その一部が実行される可能性があります。</translation>
    </message>
    <message>
        <source>Best occupancy</source>
        <translation>最大占有率</translation>
    </message>
</context>
<context>
    <name>cldeck::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>cldeck::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Devices to compare</source>
        <translation>比較するデバイス</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>テキストで絞り込み</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>差異のみ</translation>
    </message>
    <message>
        <source>These devices do not differ.</source>
        <translation>これらのデバイスに違いはありません。</translation>
    </message>
    <message>
        <source>A comparison needs two devices. Open a saved report, or the output of clinfo.</source>
        <translation>比較には 2 つのデバイスが必要です。保存したレポートか、clinfo の出力を開いてください。</translation>
    </message>
</context>
<context>
    <name>cldeck::ComparePanel</name>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>先頭との比較</translation>
    </message>
    <message>
        <source>Run the project on every device, or in several ways on one, and see what changes its result.</source>
        <translation>プロジェクトをすべてのデバイスで、または 1 つのデバイスで条件を変えて実行し、何が結果を変えるかを確認します。</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Devices to compare</source>
        <translation>比較するデバイス</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Compare Devices</source>
        <translation>デバイスを比較</translation>
    </message>
    <message>
        <source>Explain the Result</source>
        <translation>結果の原因を調べる</translation>
    </message>
</context>
<context>
    <name>cldeck::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
</context>
<context>
    <name>cldeck::DataPanel</name>
    <message>
        <source>Save Variable As…</source>
        <translation>名前を付けて変数を保存…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>The buffers appear here after a run.</source>
        <translation>実行すると、ここにバッファが表示されます。</translation>
    </message>
    <message>
        <source>This run has no buffers.</source>
        <translation>この実行にはバッファがありません。</translation>
    </message>
    <message>
        <source>Changed by the run.</source>
        <translation>実行により変更されました。</translation>
    </message>
    <message>
        <source>Not changed by the run.</source>
        <translation>実行による変更はありません。</translation>
    </message>
    <message>
        <source>Save Variable</source>
        <translation>変数を保存</translation>
    </message>
    <message>
        <source>Data files (*.npy *.csv *.png *.bin)</source>
        <translation>データファイル (*.npy *.csv *.png *.bin)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>After</source>
        <translation>実行後</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>実行前</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>After | before</source>
        <translation>実行後 | 実行前</translation>
    </message>
    <message>
        <source>After | expected</source>
        <translation>実行後 | 期待値</translation>
    </message>
    <message>
        <source>Expect These Contents from Now On</source>
        <translation>この内容を今後の期待値にする</translation>
    </message>
    <message>
        <source>Who Wrote This?</source>
        <translation>書き込み元を探す</translation>
    </message>
</context>
<context>
    <name>cldeck::DebuggerPanel</name>
    <message>
        <source>Variables and watches</source>
        <translation>変数とウォッチ式</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>ワークアイテム</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>コールスタック</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>ウォッチ式を追加</translation>
    </message>
    <message>
        <source>Debug or Continue</source>
        <translation>デバッグ開始 / 続行</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>ステップオーバー</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>ステップイン</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>ステップアウト</translation>
    </message>
    <message>
        <source>Stop Debugging</source>
        <translation>デバッグを停止</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>ブレークポイントを切り替え</translation>
    </message>
    <message>
        <source>Breakpoint Condition…</source>
        <translation>ブレークポイントの条件…</translation>
    </message>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>%1 行目のブレークポイント</translation>
    </message>
    <message>
        <source>Stop any work-item for which this holds, such as %1 or %2:</source>
        <translation>次の条件を満たすワークアイテムを停止します (例: %1、%2):</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>すべてのブレークポイントを削除</translation>
    </message>
    <message>
        <source>Show for the Whole Work-Group</source>
        <translation>ワークグループ全体で表示</translation>
    </message>
    <message>
        <source>Remove Watch</source>
        <translation>ウォッチ式を削除</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>先頭</translation>
    </message>
    <message>
        <source>Add a watch, such as %1</source>
        <translation>ウォッチ式を追加 (例: %1)</translation>
    </message>
    <message>
        <source>The source has been edited since the start, so lines may be off.</source>
        <translation>開始後にソースが編集されたため、行がずれている可能性があります。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>シミュレータ</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>ステップバック</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>逆方向に続行</translation>
    </message>
    <message>
        <source>Find the Difference on Another Device…</source>
        <translation>別のデバイスとの違いを探す…</translation>
    </message>
    <message>
        <source>There is no other device.</source>
        <translation>ほかのデバイスはありません。</translation>
    </message>
    <message>
        <source>Go to the Line That Assigned It</source>
        <translation>代入した行へ移動</translation>
    </message>
    <message>
        <source>Starting the debugger…</source>
        <translation>デバッガを開始しています…</translation>
    </message>
    <message>
        <source>Click in the margin or press F9 for a breakpoint. F5 starts. The device engine can also step backwards.</source>
        <translation>余白をクリックするか F9 でブレークポイントを置き、F5 で開始します。デバイスのエンジンでは逆方向にも進めます。</translation>
    </message>
    <message>
        <source>These are the device&apos;s values.</source>
        <translation>値はデバイスのものです。</translation>
    </message>
</context>
<context>
    <name>cldeck::DetailsPanel</name>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Choose a call to see its arguments and times.</source>
        <translation>呼び出しを選ぶと、その引数と時間が表示されます。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Choose an object or a call to see properties.</source>
        <translation>オブジェクトか呼び出しを選ぶとプロパティが表示されます。</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>全文</translation>
    </message>
</context>
<context>
    <name>cldeck::DevicesMode</name>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Use This Device</source>
        <translation>このデバイスを使用</translation>
    </message>
    <message>
        <source>Platform Info</source>
        <translation>プラットフォーム情報</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Open Device Report…</source>
        <translation>デバイスレポートを開く…</translation>
    </message>
    <message>
        <source>Paste Device Report</source>
        <translation>デバイスレポートを貼り付け</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Save Device Report as JSON…</source>
        <translation>デバイスレポートを JSON で保存…</translation>
    </message>
    <message>
        <source>Export Devices as Markdown…</source>
        <translation>デバイスを Markdown にエクスポート…</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>イメージ形式</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>ピーク性能</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>環境チェック</translation>
    </message>
    <message>
        <source>Rescan Devices</source>
        <translation>デバイスを再検出</translation>
    </message>
    <message>
        <source>A report of cldeck, or the output of clinfo</source>
        <translation>cldeck のレポート、または clinfo の出力</translation>
    </message>
</context>
<context>
    <name>cldeck::DiagnosticsPanel</name>
    <message>
        <source>Diagnostics</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>Next Diagnostic</source>
        <translation>次の診断</translation>
    </message>
    <message>
        <source>Errors and warnings appear here as you type, and after a build.</source>
        <translation>入力中とビルド後に、エラーと警告がここに表示されます。</translation>
    </message>
    <message>
        <source>The build has no diagnostics.</source>
        <translation>ビルドの診断はありません。</translation>
    </message>
    <message>
        <source>The driver named no cause. See the build log.</source>
        <translation>ドライバは原因を報告しませんでした。ビルドログを確認してください。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>補足</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>報告元</translation>
    </message>
    <message>
        <source>No diagnostics are left. Build to confirm.</source>
        <translation>診断は残っていません。ビルドして確認してください。</translation>
    </message>
</context>
<context>
    <name>cldeck::DoctorPage</name>
    <message>
        <source>Check the Installation</source>
        <translation>インストール状態をチェック</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find out why a device is missing or does not work. A small kernel is run on each device.</source>
        <translation>デバイスが見つからない、または動作しない原因を調べます。各デバイスで小さなカーネルを実行します。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>異常はありません。</translation>
    </message>
</context>
<context>
    <name>cldeck::Document</name>
    <message>
        <source>Another program has removed this file. Save it to keep it.</source>
        <translation>このファイルは別のプログラムによって削除されました。残すには保存してください。</translation>
    </message>
    <message>
        <source>Another program has changed this file, and it has unsaved edits here.</source>
        <translation>このファイルは別のプログラムによって変更されましたが、ここには未保存の編集があります。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>編集内容を保持</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>UTF-8 で保存</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>検索…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>置換…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>定義へ移動</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>Format the File</source>
        <translation>ファイルを整形</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>折りたたみの切り替え</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>すべての折りたたみの切り替え</translation>
    </message>
    <message>
        <source>Select Encoding…</source>
        <translation>文字コードを選択…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its iconv name:</source>
        <translation>文字コードを選ぶか、iconv での名前を入力してください:</translation>
    </message>
    <message>
        <source>Quick Info</source>
        <translation>クイックヒント</translation>
    </message>
    <message>
        <source>Signature Help</source>
        <translation>引数のヒント</translation>
    </message>
    <message>
        <source>Complete Code</source>
        <translation>入力補完</translation>
    </message>
</context>
<context>
    <name>cldeck::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>開いているファイル</translation>
    </message>
    <message>
        <source>Save File As…</source>
        <translation>名前を付けてファイルを保存…</translation>
    </message>
    <message>
        <source>Close File</source>
        <translation>ファイルを閉じる</translation>
    </message>
    <message>
        <source>Next File</source>
        <translation>次のファイル</translation>
    </message>
    <message>
        <source>Previous File</source>
        <translation>前のファイル</translation>
    </message>
    <message>
        <source>Reopen as %1</source>
        <translation>%1 で開き直す</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8 に変換</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Encoding…</source>
        <translation>文字コード…</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>ファイルを保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>No file is open.</source>
        <translation>ファイルが開かれていません。</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1 行、%2 列</translation>
    </message>
    <message>
        <source>Select Encoding…</source>
        <translation>文字コードを選択…</translation>
    </message>
    <message>
        <source>Unknown encoding</source>
        <translation>不明な文字コード</translation>
    </message>
    <message>
        <source>Sources (%1)</source>
        <translation>ソース (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Find in Files…</source>
        <translation>ファイルを横断して検索…</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>指定行へ移動…</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>参照を検索</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Apply a Fix</source>
        <translation>修正を適用</translation>
    </message>
    <message>
        <source>Add a Cursor at the Next Match</source>
        <translation>次の一致箇所にカーソルを追加</translation>
    </message>
    <message>
        <source>Add a Cursor Above</source>
        <translation>上にカーソルを追加</translation>
    </message>
    <message>
        <source>Add a Cursor Below</source>
        <translation>下にカーソルを追加</translation>
    </message>
    <message>
        <source>Split the Editor</source>
        <translation>エディタを分割</translation>
    </message>
    <message>
        <source>Wrap Lines</source>
        <translation>行を折り返す</translation>
    </message>
    <message>
        <source>Larger Code Font</source>
        <translation>コードのフォントを拡大</translation>
    </message>
    <message>
        <source>Smaller Code Font</source>
        <translation>コードのフォントを縮小</translation>
    </message>
    <message>
        <source>Default Code Font Size</source>
        <translation>コードのフォントサイズをリセット</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>指定行へ移動</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行番号:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新しい名前:</translation>
    </message>
    <message>
        <source>Clang knows no fix for this line.</source>
        <translation>この行に対する Clang の修正候補はありません。</translation>
    </message>
</context>
<context>
    <name>cldeck::ExportActions</name>
    <message>
        <source>Trace the Workbench&apos;s Run</source>
        <translation>ワークベンチの実行をトレース</translation>
    </message>
    <message>
        <source>Export as C++ Program…</source>
        <translation>C++ プログラムとしてエクスポート…</translation>
    </message>
    <message>
        <source>Export as PyOpenCL Program…</source>
        <translation>PyOpenCL プログラムとしてエクスポート…</translation>
    </message>
    <message>
        <source>New Folder for the Program</source>
        <translation>プログラム用の新しいフォルダ</translation>
    </message>
    <message>
        <source>The program is in %1.</source>
        <translation>プログラムは %1 にあります。</translation>
    </message>
</context>
<context>
    <name>cldeck::ExtensionsPage</name>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Extension or feature</source>
        <translation>拡張または機能</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>テキストで絞り込み</translation>
    </message>
    <message>
        <source>Choose a device in the tree.</source>
        <translation>ツリーでデバイスを選んでください。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
</context>
<context>
    <name>cldeck::Field</name>
    <message>
        <source>Guessed from the kernel. Type to set it yourself.</source>
        <translation>カーネルから推測した値です。入力すると変更できます。</translation>
    </message>
</context>
<context>
    <name>cldeck::FilterBar</name>
    <message>
        <source>Filter by text</source>
        <translation>テキストで絞り込み</translation>
    </message>
    <message>
        <source>All functions</source>
        <translation>すべての関数</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>全スレッド</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>全オブジェクト</translation>
    </message>
    <message>
        <source>Show Warm-up, Restores and Guards</source>
        <translation>ウォームアップ、復元、ガードを表示</translation>
    </message>
    <message>
        <source>Filter Calls</source>
        <translation>呼び出しを絞り込む</translation>
    </message>
    <message>
        <source>Errors Only</source>
        <translation>エラーのみ</translation>
    </message>
    <message>
        <source>Bookmarks Only</source>
        <translation>ブックマークのみ</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>16 進数</translation>
    </message>
    <message>
        <source>Show All Calls</source>
        <translation>すべての呼び出しを表示</translation>
    </message>
</context>
<context>
    <name>cldeck::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Not a valid pattern</source>
        <translation>パターンが無効です</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>置換: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::Form</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%3 件中 %1～%2 件</translation>
    </message>
</context>
<context>
    <name>cldeck::FormatsPage</name>
    <message>
        <source>Image formats</source>
        <translation>イメージ形式</translation>
    </message>
    <message>
        <source>Channel type</source>
        <translation>チャネルの型</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>イメージの種類</translation>
    </message>
    <message>
        <source>R: a kernel can read it. W: write it. +: both at once.</source>
        <translation>R: カーネルから読み取り可。W: 書き込み可。+: 同時に両方可。</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>ドライバに問い合わせ中…</translation>
    </message>
    <message>
        <source>Choose a device of this machine.</source>
        <translation>このマシンのデバイスを選んでください。</translation>
    </message>
    <message>
        <source>The device offers no format for this type of image.</source>
        <translation>このデバイスには、この種類のイメージの形式がありません。</translation>
    </message>
    <message>
        <source>A simple kernel prefers work-groups of a multiple of %1.</source>
        <translation>単純なカーネルでは、ワークグループのサイズは %1 の倍数が適しています。</translation>
    </message>
</context>
<context>
    <name>cldeck::GroupPanel</name>
    <message>
        <source>finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>barrier, line %1</source>
        <translation>バリア、%1 行目</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>ワークグループ</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>ワークアイテム</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Expression for each work-item</source>
        <translation>ワークアイテムごとに評価する式</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>While the debugger is halted, this shows all work-items of the group, and its memory.</source>
        <translation>デバッガの一時停止中、ここにグループの全ワークアイテムとメモリが表示されます。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>cldeck::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
</context>
<context>
    <name>cldeck::HistoryPanel</name>
    <message>
        <source>Read Now</source>
        <translation>現在の内容を読む</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>After the call</source>
        <translation>呼び出しの後</translation>
    </message>
    <message>
        <source>Before the call</source>
        <translation>呼び出しの前</translation>
    </message>
    <message>
        <source>What the call changed</source>
        <translation>呼び出しによる変更</translation>
    </message>
    <message>
        <source>Select two with Ctrl to see their difference.</source>
        <translation>Ctrl で 2 つ選ぶと差分が表示されます。</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>最初の NaN</translation>
    </message>
    <message>
        <source>Choose an image, or a call that uses one, to see its history.</source>
        <translation>イメージか、それを使う呼び出しを選ぶと履歴が表示されます。</translation>
    </message>
    <message>
        <source>Choose a buffer, or a call that uses one, to see its history.</source>
        <translation>バッファか、それを使う呼び出しを選ぶと履歴が表示されます。</translation>
    </message>
    <message>
        <source>Nothing was known to be in it at this call.</source>
        <translation>この呼び出しの時点での内容はわかっていません。</translation>
    </message>
    <message>
        <source>Record with memory contents to see them here.</source>
        <translation>メモリの内容を含めて記録すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Parts were never written, and show as zero.</source>
        <translation>書き込まれていない部分はゼロで表示されます。</translation>
    </message>
    <message>
        <source>No recorded state has a NaN.</source>
        <translation>記録されたどの状態にも NaN はありません。</translation>
    </message>
    <message>
        <source>The first NaN is in element %1.</source>
        <translation>最初の NaN は要素 %1 にあります。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Where Did This Come From?</source>
        <translation>この値の出どころ</translation>
    </message>
    <message>
        <source>Compute It by a Replay</source>
        <translation>リプレイで計算</translation>
    </message>
    <message>
        <source>The trace has only the inputs of what it holds here.</source>
        <translation>この時点の内容については、トレースに入力しかありません。</translation>
    </message>
    <message>
        <source>After call %1</source>
        <translation>呼び出し %1 の後</translation>
    </message>
</context>
<context>
    <name>cldeck::ImageCanvas</name>
    <message>
        <source>The buffer as a picture</source>
        <translation>画像として表示したバッファ</translation>
    </message>
</context>
<context>
    <name>cldeck::ImageViewer</name>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>範囲を自動調整</translation>
    </message>
    <message>
        <source>NaN is magenta, a mismatch red.</source>
        <translation>NaN はマゼンタ、不一致は赤です。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>画像全体を表示</translation>
    </message>
</context>
<context>
    <name>cldeck::JobsPanel</name>
    <message>
        <source>Batch Job</source>
        <translation>バッチジョブ</translation>
    </message>
    <message>
        <source>The first GPU, else the first CPU</source>
        <translation>最初の GPU、なければ最初の CPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パート数</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Submit as a Job…</source>
        <translation>ジョブとして投入…</translation>
    </message>
    <message>
        <source>Tune on a Job Array…</source>
        <translation>ジョブアレイでチューニング…</translation>
    </message>
    <message>
        <source>Export as Slurm Job…</source>
        <translation>Slurm ジョブとしてエクスポート…</translation>
    </message>
    <message>
        <source>New Folder for the Job</source>
        <translation>ジョブ用の新しいフォルダ</translation>
    </message>
    <message>
        <source>Refresh the Jobs</source>
        <translation>ジョブを更新</translation>
    </message>
    <message>
        <source>Cancel This Job</source>
        <translation>このジョブをキャンセル</translation>
    </message>
    <message>
        <source>Forget This Job</source>
        <translation>このジョブを一覧から削除</translation>
    </message>
    <message>
        <source>A batch job runs or tunes the project on a Slurm cluster, and outlives this window.</source>
        <translation>バッチジョブは Slurm クラスターでプロジェクトを実行またはチューニングし、このウィンドウを閉じても続行します。</translation>
    </message>
</context>
<context>
    <name>cldeck::KernelPicker</name>
    <message>
        <source>Current kernel</source>
        <translation>現在のカーネル</translation>
    </message>
    <message>
        <source>No kernel</source>
        <translation>カーネルなし</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 (%2 行目)</translation>
    </message>
</context>
<context>
    <name>cldeck::KeysDialog</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>No keys</source>
        <translation>割り当てを解除</translation>
    </message>
    <message>
        <source>The default keys</source>
        <translation>既定のキーに戻す</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has these keys. Take them from it first.</source>
        <translation>このキーは「%1」に割り当てられています。先にその割り当てを解除してください。</translation>
    </message>
</context>
<context>
    <name>cldeck::KindDialog</name>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
</context>
<context>
    <name>cldeck::LastRun</name>
    <message>
        <source>The rest is not shown. cldeck-cli run prints more.</source>
        <translation>以降は省略されています。続きは cldeck-cli run で出力できます。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>What a kernel prints with printf appears here.</source>
        <translation>カーネルが printf で出力した内容がここに表示されます。</translation>
    </message>
    <message>
        <source>All results match</source>
        <translation>すべての結果が一致しました</translation>
    </message>
    <message>
        <source>A result does not match</source>
        <translation>一致しない結果があります</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>%1 でビルド完了</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
</context>
<context>
    <name>cldeck::LaunchChoice</name>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Launch: automatic</source>
        <translation>起動: 自動</translation>
    </message>
</context>
<context>
    <name>cldeck::LaunchForm</name>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>パラメータを追加</translation>
    </message>
    <message>
        <source>Name of the parameter</source>
        <translation>パラメータの名前</translation>
    </message>
    <message>
        <source>Value of the parameter</source>
        <translation>パラメータの値</translation>
    </message>
    <message>
        <source>Remove the parameter</source>
        <translation>パラメータを削除</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>グローバルサイズ</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>ローカルサイズ</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Edit the variable</source>
        <translation>変数を編集</translation>
    </message>
    <message>
        <source>Build first, to list the kernels</source>
        <translation>カーネルを一覧表示するには、先にビルドしてください</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Run up to this step</source>
        <translation>このステップまで実行</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>Other variable</source>
        <translation>もう一方の変数</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Build Options…</source>
        <translation>ビルドオプション…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>All, or: from, to, bytes</source>
        <translation>全体、または: コピー元位置, コピー先位置, バイト数</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>Guess the arguments again</source>
        <translation>引数を推測し直す</translation>
    </message>
    <message>
        <source>Unfold the step</source>
        <translation>ステップを展開</translation>
    </message>
    <message>
        <source>Fold the step</source>
        <translation>ステップを折りたたむ</translation>
    </message>
    <message>
        <source>In the pipeline</source>
        <translation>パイプラインに含める</translation>
    </message>
</context>
<context>
    <name>cldeck::LinkAction</name>
    <message>
        <source>Link Objects…</source>
        <translation>オブジェクトをリンク…</translation>
    </message>
    <message>
        <source>Objects and Libraries to Link</source>
        <translation>リンクするオブジェクトとライブラリ</translation>
    </message>
    <message>
        <source>Code that was saved as SPIR 1.2 (*.bc *.spir)</source>
        <translation>SPIR 1.2 として保存したコード (*.bc *.spir)</translation>
    </message>
    <message>
        <source>Library (*.bc)</source>
        <translation>ライブラリ (*.bc)</translation>
    </message>
    <message>
        <source>Link Into</source>
        <translation>リンクの出力先</translation>
    </message>
    <message>
        <source>Program, in SPIR 1.2 or SPIR-V (*.bc *.spv)</source>
        <translation>SPIR 1.2 または SPIR-V のプログラム (*.bc *.spv)</translation>
    </message>
</context>
<context>
    <name>cldeck::ListingView</name>
    <message>
        <source>Compiler output</source>
        <translation>コンパイラ出力</translation>
    </message>
</context>
<context>
    <name>cldeck::Manual</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
</context>
<context>
    <name>cldeck::Message</name>
    <message>
        <source>This computer has too little free memory for the request.</source>
        <translation>このコンピュータには、要求を処理するための空きメモリが足りません。</translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation>%1 の形式で記述してください。</translation>
    </message>
    <message>
        <source>The project has no variable &quot;%1&quot;.</source>
        <translation>プロジェクトに変数「%1」はありません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>ベンダー</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>OpenCL バージョン</translation>
    </message>
    <message>
        <source>Numeric version</source>
        <translation>数値バージョン</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Extensions with versions</source>
        <translation>拡張機能とバージョン</translation>
    </message>
    <message>
        <source>Host timer resolution</source>
        <translation>ホストタイマーの分解能</translation>
    </message>
    <message>
        <source>Suffix of extension functions</source>
        <translation>拡張関数のサフィックス</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>ベンダー ID</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>デバイスの種類</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>ドライババージョン</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>利用可能</translation>
    </message>
    <message>
        <source>Conformance suite passed</source>
        <translation>合格した適合性テスト</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>演算ユニット数</translation>
    </message>
    <message>
        <source>Clock frequency</source>
        <translation>クロック周波数</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>最大ワークグループサイズ</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>ワークアイテムの次元数</translation>
    </message>
    <message>
        <source>Largest local size by dimension</source>
        <translation>次元ごとの最大ローカルサイズ</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>ワークグループサイズの推奨倍数</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>不均一なワークグループ</translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translation>ワークグループ内のサブグループ数</translation>
    </message>
    <message>
        <source>Independent progress of sub-groups</source>
        <translation>サブグループの独立した進行</translation>
    </message>
    <message>
        <source>Execution capabilities</source>
        <translation>実行機能</translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translation>サブデバイス数</translation>
    </message>
    <message>
        <source>Partition types</source>
        <translation>分割の種類</translation>
    </message>
    <message>
        <source>Affinity domains</source>
        <translation>アフィニティドメイン</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>グローバルメモリ</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translation>最大割り当てサイズ</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>ローカルメモリの種類</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>最大定数バッファサイズ</translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translation>定数引数の数</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>キャッシュの種類</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>キャッシュサイズ</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>キャッシュライン</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>ホストとのメモリ共有</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>共有仮想メモリ</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>エラー訂正</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>アドレス幅</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>リトルエンディアン</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>バッファのアライメント</translation>
    </message>
    <message>
        <source>Data type alignment</source>
        <translation>データ型のアライメント</translation>
    </message>
    <message>
        <source>Largest program variable</source>
        <translation>プログラム変数の最大サイズ</translation>
    </message>
    <message>
        <source>Preferred total of program variables</source>
        <translation>プログラム変数の推奨合計サイズ</translation>
    </message>
    <message>
        <source>Atomic operations</source>
        <translation>アトミック操作</translation>
    </message>
    <message>
        <source>Atomic fences</source>
        <translation>アトミックフェンス</translation>
    </message>
    <message>
        <source>Alignment of shared atomics</source>
        <translation>共有アトミックのアライメント</translation>
    </message>
    <message>
        <source>Alignment of global atomics</source>
        <translation>グローバルアトミックのアライメント</translation>
    </message>
    <message>
        <source>Alignment of local atomics</source>
        <translation>ローカルアトミックのアライメント</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>OpenCL C バージョン</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>すべての OpenCL C バージョン</translation>
    </message>
    <message>
        <source>OpenCL C features</source>
        <translation>OpenCL C の機能</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>コンパイラ利用可能</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>リンカ利用可能</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>中間言語</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>中間言語とバージョン</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>組み込みカーネル</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>組み込みカーネルとバージョン</translation>
    </message>
    <message>
        <source>Total size of arguments</source>
        <translation>引数の合計サイズ</translation>
    </message>
    <message>
        <source>printf buffer</source>
        <translation>printf バッファ</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>ジェネリックアドレス空間</translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translation>ワークグループ関数</translation>
    </message>
    <message>
        <source>Half precision (fp16)</source>
        <translation>半精度 (fp16)</translation>
    </message>
    <message>
        <source>Single precision (fp32)</source>
        <translation>単精度 (fp32)</translation>
    </message>
    <message>
        <source>Double precision (fp64)</source>
        <translation>倍精度 (fp64)</translation>
    </message>
    <message>
        <source>Preferred vector width of %1</source>
        <translation>%1 の推奨ベクトル幅</translation>
    </message>
    <message>
        <source>Native vector width of %1</source>
        <translation>%1 のネイティブベクトル幅</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>イメージのサポート</translation>
    </message>
    <message>
        <source>Width of 2D images</source>
        <translation>2D イメージの幅</translation>
    </message>
    <message>
        <source>Height of 2D images</source>
        <translation>2D イメージの高さ</translation>
    </message>
    <message>
        <source>Width of 3D images</source>
        <translation>3D イメージの幅</translation>
    </message>
    <message>
        <source>Height of 3D images</source>
        <translation>3D イメージの高さ</translation>
    </message>
    <message>
        <source>Depth of 3D images</source>
        <translation>3D イメージの奥行き</translation>
    </message>
    <message>
        <source>Size of images from buffers</source>
        <translation>バッファから作るイメージのサイズ</translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translation>配列内のイメージ数</translation>
    </message>
    <message>
        <source>Row alignment of images</source>
        <translation>イメージの行アライメント</translation>
    </message>
    <message>
        <source>Address alignment of images</source>
        <translation>イメージのアドレスアライメント</translation>
    </message>
    <message>
        <source>Read-only image arguments</source>
        <translation>読み取り専用イメージ引数の数</translation>
    </message>
    <message>
        <source>Write-only image arguments</source>
        <translation>書き込み専用イメージ引数の数</translation>
    </message>
    <message>
        <source>Read-write image arguments</source>
        <translation>読み書き可能イメージ引数の数</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translation>サンプラー</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>コマンドキューのプロパティ</translation>
    </message>
    <message>
        <source>Properties of host queues</source>
        <translation>ホストキューのプロパティ</translation>
    </message>
    <message>
        <source>Profiling timer resolution</source>
        <translation>プロファイリングタイマーの分解能</translation>
    </message>
    <message>
        <source>User synchronises shared objects</source>
        <translation>ユーザーによる共有オブジェクトの同期</translation>
    </message>
    <message>
        <source>Device-side enqueue</source>
        <translation>デバイス側エンキュー</translation>
    </message>
    <message>
        <source>Properties of device queues</source>
        <translation>デバイスキューのプロパティ</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>デバイスキューの推奨サイズ</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>デバイスキューの最大サイズ</translation>
    </message>
    <message>
        <source>Device queues</source>
        <translation>デバイスキュー数</translation>
    </message>
    <message>
        <source>Events in a device queue</source>
        <translation>デバイスキュー内のイベント数</translation>
    </message>
    <message>
        <source>Pipe support</source>
        <translation>パイプのサポート</translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translation>パイプ引数の数</translation>
    </message>
    <message>
        <source>Reservations on a pipe</source>
        <translation>パイプあたりの予約数</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>パイプの最大パケットサイズ</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラ</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算術演算</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Queues and pipes</source>
        <translation>キューとパイプ</translation>
    </message>
    <message>
        <source>Cannot create a pipe: %1.</source>
        <translation>パイプを作成できません: %1。</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>ファイルまたはフォルダが存在しません</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>フォルダが指定されています</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>the file system is read-only</source>
        <translation>ファイルシステムが読み取り専用です</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text.</source>
        <translation>%1 行目は有効な %2 テキストではありません。</translation>
    </message>
    <message>
        <source>%1 has no character &quot;%2&quot;, which is on line %3.</source>
        <translation>%3 行目の文字「%2」は %1 では表現できません。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it has %1, and the limit is %2</source>
        <translation>サイズが %1 で、上限の %2 を超えています</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 を開始できません: %2。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>選択肢: %1。</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 TiB</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>expanded from this macro</source>
        <translation>このマクロから展開されました</translation>
    </message>
    <message>
        <source>The program has more files than the limit of %1.</source>
        <translation>プログラムのファイル数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed in %1</source>
        <translation>引用符が閉じられていません: %1</translation>
    </message>
    <message>
        <source>The option %1 needs a value.</source>
        <translation>オプション %1 には値が必要です。</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; ends too early.</source>
        <translation>式「%1」が途中で終わっています。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is unknown.</source>
        <translation>「%1」は不明な名前です。</translation>
    </message>
    <message>
        <source>%1 is not a 64-bit integer.</source>
        <translation>%1 は 64 ビット整数ではありません。</translation>
    </message>
    <message>
        <source>%1() cannot be used where an integer is needed.</source>
        <translation>整数が必要な場所では %1() を使用できません。</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>式でゼロ除算が発生します。</translation>
    </message>
    <message>
        <source>The expression overflows 64-bit integers.</source>
        <translation>式の値が 64 ビット整数の範囲を超えます。</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>入れ子の深さが上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>The expression has more terms than the limit of %1.</source>
        <translation>式の項数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>A value is needed here.</source>
        <translation>ここには値が必要です。</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; cannot be read from &quot;%2&quot; on.</source>
        <translation>式「%1」の「%2」以降を解釈できません。</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>%1 は型 %2 に収まりません。</translation>
    </message>
    <message>
        <source>At index %1: %2</source>
        <translation>インデックス %1: %2</translation>
    </message>
    <message>
        <source>The number of values, %1, is not a multiple of the %2 components of %3.</source>
        <translation>値の個数 %1 が、%3 の成分数 %2 の倍数ではありません。</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>The query failed with %1.</source>
        <translation>問い合わせが %1 で失敗しました。</translation>
    </message>
    <message>
        <source>The driver gave an impossible size in bytes: %1.</source>
        <translation>ドライバが不正なバイト数を返しました: %1。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot;, named by %2, does not load: %3</source>
        <translation>%2 で指定されたドライバ「%1」を読み込めません: %3</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot; offers no platform.</source>
        <translation>ドライバ「%1」はプラットフォームを提供していません。</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot; was left out, because it did not answer.</source>
        <translation>ドライバ「%1」は応答しなかったため除外されました。</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>OpenCL ドライバがインストールされていません。</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>デバイスを提供する OpenCL ドライバがありません。</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s OpenCL driver, or PoCL to use the processor: on Debian and Ubuntu the package is pocl-opencl-icd.</source>
        <translation>GPU ベンダーの OpenCL ドライバをインストールしてください。CPU を使う場合は PoCL をインストールしてください (Debian と Ubuntu でのパッケージ名は pocl-opencl-icd です)。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. It matches these devices:%2</source>
        <translation>「%1」では特定できません。次のデバイスに一致します:%2</translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. These are present:%2</source>
        <translation>「%1」に一致するデバイスはありません。存在するデバイスは次のとおりです:%2</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>%1 にライブラリが指定されていません。</translation>
    </message>
    <message>
        <source>The device cannot be used: %1 returned %2.</source>
        <translation>デバイスを使用できません: %1 が %2 を返しました。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Give the variable a count, or use decimal points.</source>
        <translation>「%1」は 1 つの数値とも 2 つの数値とも解釈できます。変数に要素数を指定するか、小数点にピリオドを使用してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have a decimal mark or a thousands separator. Save the file without thousands separators, with commas between values and decimal points.</source>
        <translation>「%1」の記号は小数点とも桁区切りとも解釈できます。桁区切りを使わず、値の区切りをカンマ、小数点をピリオドにしてファイルを保存してください。</translation>
    </message>
    <message>
        <source>A cell is empty.</source>
        <translation>空のセルがあります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>This file&apos;s decimal mark is &quot;%1&quot;.</source>
        <translation>このファイルの小数点記号は「%1」です。</translation>
    </message>
    <message>
        <source>The number of cells is %1, but the first row has %2.</source>
        <translation>セル数が %1 ですが、最初の行のセル数は %2 です。</translation>
    </message>
    <message>
        <source>The size in bytes, %1, is not a multiple of %2, the size of %3.</source>
        <translation>バイト数 %1 が、%3 のサイズ %2 の倍数ではありません。</translation>
    </message>
    <message>
        <source>%1: The extension names no data format. Use one of %2.</source>
        <translation>%1: 拡張子からデータ形式を判別できません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>ファイルに数値が含まれていません。</translation>
    </message>
    <message>
        <source>The data is larger than the limit of %1.</source>
        <translation>データのサイズが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice in one object.</source>
        <translation>1 つのオブジェクト内でキー &quot;%1&quot; が重複しています。</translation>
    </message>
    <message>
        <source>An object has more keys than the limit of %1.</source>
        <translation>オブジェクトのキー数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>テキストが途中で終わっています</translation>
    </message>
    <message>
        <source>a comma stands before the closing bracket</source>
        <translation>閉じ括弧の前にカンマがあります</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON にはコメントを書けません</translation>
    </message>
    <message>
        <source>Invalid JSON at line %1, column %2: %3.</source>
        <translation>%1 行 %2 列の JSON が不正です: %3。</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>%1が必要ですが、%2 が見つかりました。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown.</source>
        <translation>&quot;%1&quot; は不明なキーです。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>キー &quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波括弧で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角括弧で囲んだリスト</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>真偽値 (true または false)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number that is not negative</source>
        <translation>0 以上の整数</translation>
    </message>
    <message>
        <source>a number or an expression</source>
        <translation>数値または式</translation>
    </message>
    <message>
        <source>This is not a valid .npy file.</source>
        <translation>有効な .npy ファイルではありません。</translation>
    </message>
    <message>
        <source>The NumPy type &quot;%1&quot; does not hold numbers that OpenCL has.</source>
        <translation>NumPy の型「%1」に対応する数値型は OpenCL にありません。</translation>
    </message>
    <message>
        <source>The file is cut off: it has room for %1 of its %2 items.</source>
        <translation>ファイルが途中で切れています: %2 要素のうち %1 要素分しかありません。</translation>
    </message>
    <message>
        <source>The picture&apos;s channels, %1 to a pixel, do not fit the type %2.</source>
        <translation>画像のチャネル数 (1 ピクセルあたり %1) が型 %2 に合いません。</translation>
    </message>
    <message>
        <source>A PNG cannot hold the type %1.</source>
        <translation>PNG には型 %1 を格納できません。</translation>
    </message>
    <message>
        <source>A PNG cannot be %1 by %2 pixels. Give the variable a shape.</source>
        <translation>%1 × %2 ピクセルの PNG は作成できません。変数に形状を指定してください。</translation>
    </message>
    <message>
        <source>A PNG cannot hold the value %1.</source>
        <translation>PNG には値 %1 を格納できません。</translation>
    </message>
    <message>
        <source>Give one, two or three sizes.</source>
        <translation>サイズを 1～3 個指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no valid name. Use letters, digits and underscores.</source>
        <translation>「%1」は有効な名前ではありません。英字、数字、アンダースコアを使用してください。</translation>
    </message>
    <message>
        <source>Give only one of &quot;values&quot;, &quot;file&quot; and &quot;%1&quot;.</source>
        <translation>&quot;values&quot;、&quot;file&quot;、&quot;%1&quot; のうち 1 つだけを指定してください。</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>許容誤差に負の値は指定できません。</translation>
    </message>
    <message>
        <source>An argument is a number, a variable&apos;s name, null, {&quot;local&quot;: BYTES} or {&quot;value&quot;: V}.</source>
        <translation>引数には、数値、変数名、null、{&quot;local&quot;: BYTES}、{&quot;value&quot;: V} のいずれかを指定します。</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>リストが空です。</translation>
    </message>
    <message>
        <source>This file has format %1, and this cldeck reads format %2. A newer cldeck may open it.</source>
        <translation>このファイルは形式 %1 ですが、この cldeck が読み込めるのは形式 %2 です。新しい cldeck なら開ける可能性があります。</translation>
    </message>
    <message>
        <source>libclang could not read the source.</source>
        <translation>libclang はソースを読み込めませんでした。</translation>
    </message>
    <message>
        <source>A message from a helper process is damaged.</source>
        <translation>ヘルパープロセスからのメッセージが破損しています。</translation>
    </message>
    <message>
        <source>A helper process sent &quot;%1&quot; instead of a message.</source>
        <translation>ヘルパープロセスがメッセージの代わりに「%1」を送信しました。</translation>
    </message>
    <message>
        <source>A helper process speaks protocol %1 instead of %2. Install cldeck again.</source>
        <translation>ヘルパープロセスがプロトコル %2 ではなく %1 を使用しています。cldeck を再インストールしてください。</translation>
    </message>
    <message>
        <source>A helper process got a request that it cannot answer now.</source>
        <translation>ヘルパープロセスが、現在は応答できない要求を受け取りました。</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot;</source>
        <translation>ドライバ「%1」</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1がステータス %2 で終了しました。</translation>
    </message>
    <message>
        <source>%1 exited with status %2 in %3.</source>
        <translation>%1が %3 の実行中にステータス %2 で終了しました。</translation>
    </message>
    <message>
        <source>%1 was killed (SIGKILL), perhaps because memory ran out.</source>
        <translation>%1が強制終了されました (SIGKILL)。メモリ不足の可能性があります。</translation>
    </message>
    <message>
        <source>%1 crashed (%2).</source>
        <translation>%1がクラッシュしました (%2)。</translation>
    </message>
    <message>
        <source>%1 crashed (%2) in %3.</source>
        <translation>%1が %3 の実行中にクラッシュしました (%2)。</translation>
    </message>
    <message>
        <source>%1 crashed (%2) while it ran the kernel &quot;%3&quot;.</source>
        <translation>%1がカーネル「%3」の実行中にクラッシュしました (%2)。</translation>
    </message>
    <message>
        <source>The usual cause is an access outside a buffer.</source>
        <translation>多くの場合、原因はバッファの範囲外へのアクセスです。</translation>
    </message>
    <message>
        <source>The OpenCL loader, libOpenCL.so.1, is missing or unusable. Install it: on Debian and Ubuntu the package is ocl-icd-libopencl1, and pocl-opencl-icd adds a device.</source>
        <translation>OpenCL ローダー libOpenCL.so.1 が見つからないか、使用できません。インストールしてください。Debian と Ubuntu でのパッケージ名は ocl-icd-libopencl1 で、pocl-opencl-icd を入れるとデバイスが追加されます。</translation>
    </message>
    <message>
        <source>%1 timed out: the kernel &quot;%2&quot; had not finished after %3. Look for an endless loop, or raise the time-out.</source>
        <translation>%1がタイムアウトしました: カーネル「%2」は %3 経過しても終了しませんでした。無限ループがないか確認するか、タイムアウトを延ばしてください。</translation>
    </message>
    <message>
        <source>%1 timed out: there was no answer after %2.</source>
        <translation>%1がタイムアウトしました: %2 経過しても応答がありませんでした。</translation>
    </message>
    <message>
        <source>%1 timed out: %2 had not returned after %3.</source>
        <translation>%1がタイムアウトしました: %2 は %3 経過しても戻りませんでした。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名前「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>The brackets in &quot;%1&quot; do not match.</source>
        <translation>「%1」の括弧が対応していません。</translation>
    </message>
    <message>
        <source>The program has no kernel.</source>
        <translation>プログラムにカーネルがありません。</translation>
    </message>
    <message>
        <source>The project has no launch.</source>
        <translation>プロジェクトに起動が設定されていません。</translation>
    </message>
    <message>
        <source>The value is %1, but it must be at least %2.</source>
        <translation>値は %1 ですが、%2 以上である必要があります。</translation>
    </message>
    <message>
        <source>The source has no type &quot;%1&quot; that a buffer can hold.</source>
        <translation>バッファに格納できる型「%1」がソースにありません。</translation>
    </message>
    <message>
        <source>The number of elements is %1, but the variable has %2.</source>
        <translation>要素数が %1 ですが、変数の要素数は %2 です。</translation>
    </message>
    <message>
        <source>The buffer needs %1, but the device&apos;s largest allocation is %2.</source>
        <translation>バッファには %1 が必要ですが、デバイスの最大割り当てサイズは %2 です。</translation>
    </message>
    <message>
        <source>A filled variable needs a count.</source>
        <translation>フィルで初期化する変数には要素数が必要です。</translation>
    </message>
    <message>
        <source>cldeck cannot make an argument of this type.</source>
        <translation>cldeck はこの型の引数を作成できません。</translation>
    </message>
    <message>
        <source>The program has no kernel &quot;%1&quot;.</source>
        <translation>プログラムにカーネル「%1」はありません。</translation>
    </message>
    <message>
        <source>The number of dimensions is %1, but the global size has %2.</source>
        <translation>次元数が %1 ですが、グローバルサイズの次元数は %2 です。</translation>
    </message>
    <message>
        <source>The number of arguments is %1, but the kernel &quot;%2&quot; takes %3: %4.</source>
        <translation>引数が %1 個ですが、カーネル「%2」の引数は %3 個です: %4。</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; cannot be launched: %2.</source>
        <translation>カーネル「%1」を起動できません: %2。</translation>
    </message>
    <message>
        <source>local size %1 does not divide global size %2 (the next multiple is %3)</source>
        <translation>グローバルサイズ %2 がローカルサイズ %1 で割り切れません (次の倍数は %3 です)</translation>
    </message>
    <message>
        <source>local size %1 does not divide global size %2 in dimension %3 (the next multiple is %4)</source>
        <translation>次元 %3 のグローバルサイズ %2 がローカルサイズ %1 で割り切れません (次の倍数は %4 です)</translation>
    </message>
    <message>
        <source>local size %1 makes work-groups of %2, and the device&apos;s limit is %3</source>
        <translation>ローカルサイズ %1 ではワークグループサイズが %2 になり、デバイスの上限 %3 を超えます</translation>
    </message>
    <message>
        <source>local size %1 in dimension %2 is above the device&apos;s limit of %3</source>
        <translation>次元 %2 のローカルサイズ %1 がデバイスの上限 %3 を超えています</translation>
    </message>
    <message>
        <source>local size %1 is not the %2 that reqd_work_group_size demands</source>
        <translation>ローカルサイズ %1 が、reqd_work_group_size の要求する %2 と異なります</translation>
    </message>
    <message>
        <source>it needs %1 (%2 bytes) of local memory, and the device has %3 (%4 bytes)</source>
        <translation>ローカルメモリが %1 (%2 バイト) 必要ですが、デバイスには %3 (%4 バイト) しかありません</translation>
    </message>
    <message>
        <source>the driver does not take %1 bytes for the argument &quot;%2&quot; of type %3</source>
        <translation>ドライバは型 %3 の引数「%2」に %1 バイトを受け付けません</translation>
    </message>
    <message>
        <source>the driver does not take the argument &quot;%1&quot; of type %2</source>
        <translation>ドライバは型 %2 の引数「%1」を受け付けません</translation>
    </message>
    <message>
        <source>local size %1 makes work-groups of %2, and this kernel&apos;s limit is %3</source>
        <translation>ローカルサイズ %1 ではワークグループサイズが %2 になり、このカーネルの上限 %3 を超えます</translation>
    </message>
    <message>
        <source>the driver does not take global size %1 with local size %2</source>
        <translation>ドライバはグローバルサイズ %1 とローカルサイズ %2 の組み合わせを受け付けません</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>%1 returned %2.</source>
        <translation>%1 が %2 を返しました。</translation>
    </message>
    <message>
        <source>The driver failed on the variable &quot;%1&quot; (%2).</source>
        <translation>ドライバは変数「%1」の処理に失敗しました (%2)。</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; failed on the device.</source>
        <translation>デバイス上でカーネル「%1」の実行に失敗しました。</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; wrote past the end of its argument &quot;%2&quot;: to element %3, but the variable &quot;%4&quot; has only %5.</source>
        <translation>カーネル「%1」が引数「%2」の末尾を越えて書き込みました: 書き込み先は要素 %3 ですが、変数「%4」の要素は %5 個しかありません。</translation>
    </message>
    <message>
        <source>%1 matches its expectation.</source>
        <translation>%1 は期待値と一致しています。</translation>
    </message>
    <message>
        <source>%1[%2] is %3 instead of %4. Mismatches in all: %5.</source>
        <translation>%1[%2] が %4 ではなく %3 です。不一致の総数: %5。</translation>
    </message>
    <message>
        <source>The simulator reports an access out of bounds: %1</source>
        <translation>シミュレータが範囲外アクセスを報告しました: %1</translation>
    </message>
    <message>
        <source>Only built-in types can be arguments, because the source could not be analysed: %1</source>
        <translation>ソースを解析できなかったため、引数には組み込み型しか使用できません: %1</translation>
    </message>
    <message>
        <source>The build failed with %1.</source>
        <translation>ビルドが %1 で失敗しました。</translation>
    </message>
    <message>
        <source>The driver&apos;s log is empty.</source>
        <translation>ドライバのログは空です。</translation>
    </message>
    <message>
        <source>The driver may not know one of these options: %1</source>
        <translation>ドライバが次のオプションのいずれかに対応していない可能性があります: %1</translation>
    </message>
    <message>
        <source>The data of this run is gone. Run again to see it.</source>
        <translation>この実行のデータは残っていません。表示するには再実行してください。</translation>
    </message>
    <message>
        <source>The project has no parameter &quot;%1&quot;.</source>
        <translation>プロジェクトにパラメータ「%1」はありません。</translation>
    </message>
    <message>
        <source>The number of values is %1, but the type needs %2.</source>
        <translation>値が %1 個ですが、この型には %2 個必要です。</translation>
    </message>
    <message>
        <source>The type has no field &quot;%1&quot;.</source>
        <translation>この型にフィールド「%1」はありません。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has no value.</source>
        <translation>フィールド「%1」に値がありません。</translation>
    </message>
    <message>
        <source>Waiting for this driver to answer…</source>
        <translation>このドライバの応答を待っています…</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>%1 は別のタブで開かれています。先に閉じてください。</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>y = a·x + y on a million floats</source>
        <translation>100 万個の float で y = a·x + y を計算</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>リダクション</translation>
    </message>
    <message>
        <source>A sum in local memory, in two launches</source>
        <translation>ローカルメモリを使い、2 回の起動で総和を計算</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>行列積</translation>
    </message>
    <message>
        <source>One work-item for each element</source>
        <translation>要素ごとに 1 つのワークアイテム</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>タイル化行列積</translation>
    </message>
    <message>
        <source>Tiles in local memory, timed beside the naive kernel</source>
        <translation>ローカルメモリでタイル化し、素朴なカーネルと実行時間を比較</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>クラッシュすると未保存の編集内容は失われます。%1</translation>
    </message>
    <message>
        <source>The driver could not list its devices: %1.</source>
        <translation>ドライバはデバイスを列挙できませんでした: %1。</translation>
    </message>
    <message>
        <source>Rusticl shows a device only if the variable RUSTICL_ENABLE names its driver, such as llvmpipe, radeonsi or iris.</source>
        <translation>Rusticl は、環境変数 RUSTICL_ENABLE にドライバ名 (llvmpipe、radeonsi、iris など) が指定されている場合にのみデバイスを表示します。</translation>
    </message>
    <message>
        <source>This driver found no hardware that it supports.</source>
        <translation>このドライバが対応するハードウェアは見つかりませんでした。</translation>
    </message>
    <message>
        <source>This argument takes a buffer: give a variable&apos;s name, or null.</source>
        <translation>この引数はバッファを受け取ります。変数名または null を指定してください。</translation>
    </message>
    <message>
        <source>This argument takes local memory: give {&quot;local&quot;: BYTES}.</source>
        <translation>この引数はローカルメモリを受け取ります。{&quot;local&quot;: BYTES} を指定してください。</translation>
    </message>
    <message>
        <source>This argument takes a value: give a number, or {&quot;value&quot;: V}.</source>
        <translation>この引数は値を受け取ります。数値または {&quot;value&quot;: V} を指定してください。</translation>
    </message>
    <message>
        <source>This is more than can be shown at once.</source>
        <translation>一度に表示できる量を超えています。</translation>
    </message>
    <message>
        <source>Access by kernels</source>
        <translation>カーネルからのアクセス</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>ホストメモリ</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>イメージの種類</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>チャネル順序</translation>
    </message>
    <message>
        <source>Channel type</source>
        <translation>チャネルの型</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>サンプラー</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Addressing</source>
        <translation>アドレッシング</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>フィルタリング</translation>
    </message>
    <message>
        <source>Sub-buffer</source>
        <translation>サブバッファ</translation>
    </message>
    <message>
        <source>Parent buffer</source>
        <translation>親バッファ</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has another layout on this device.</source>
        <translation>変数「%1」のレイアウトがこのデバイスでは異なります。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Once more (a change means a race)</source>
        <translation>もう一度 (変化すれば競合あり)</translation>
    </message>
    <message>
        <source>Unoptimised (a change means undefined behaviour or rounding)</source>
        <translation>最適化なし (変化すれば未定義動作か丸め)</translation>
    </message>
    <message>
        <source>Without fast math</source>
        <translation>fast math なし</translation>
    </message>
    <message>
        <source>The driver&apos;s local size</source>
        <translation>ドライバが選ぶローカルサイズ</translation>
    </message>
    <message>
        <source>Poisoned outputs (a change means one is read, or not written)</source>
        <translation>出力を不正値で初期化 (変化すれば出力の読み取りか書き込み漏れ)</translation>
    </message>
    <message>
        <source>%1 differs from index %2 on. Mismatches in all: %3.</source>
        <translation>%1 はインデックス %2 から異なります。不一致の総数: %3。</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>同一</translation>
    </message>
    <message>
        <source>Copy a variable</source>
        <translation>変数をコピー</translation>
    </message>
    <message>
        <source>Fill a variable</source>
        <translation>変数をフィル</translation>
    </message>
    <message>
        <source>Swap two variables</source>
        <translation>2 つの変数を交換</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>End of the loop</source>
        <translation>ループの終わり</translation>
    </message>
    <message>
        <source>Both must be equally large, but %1 has %2 bytes and %3 has %4.</source>
        <translation>両方が同じ大きさである必要がありますが、%1 は %2 バイト、%3 は %4 バイトです。</translation>
    </message>
    <message>
        <source>Only variables of one kind and format, and without sub-buffers, can be swapped.</source>
        <translation>交換できるのは、種類と形式が同じでサブバッファを持たない変数だけです。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is of another kind: %2.</source>
        <translation>変数「%1」は種類が異なります: %2。</translation>
    </message>
    <message>
        <source>The device does not offer the image &quot;%1&quot;: %2 pixels of %3 and %4.</source>
        <translation>デバイスはイメージ「%1」に対応していません: %2 ピクセル、%3、%4。</translation>
    </message>
    <message>
        <source>no measurable difference</source>
        <translation>測定できる差はありません</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>%1 倍高速</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1 倍低速</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; lacks %2.</source>
        <translation>デバイス「%1」には %2 がありません。</translation>
    </message>
    <message>
        <source>An image of the type %1 needs a shape of %2 sizes.</source>
        <translation>種類 %1 のイメージには %2 個のサイズからなる形状が必要です。</translation>
    </message>
    <message>
        <source>It takes %1 bytes from byte %2 on, but its parent has %3.</source>
        <translation>バイト %2 から %1 バイトを使いますが、親は %3 バイトです。</translation>
    </message>
    <message>
        <source>It starts at byte %1, but the device needs a multiple of %2.</source>
        <translation>バイト %1 から始まりますが、デバイスには %2 の倍数が必要です。</translation>
    </message>
    <message>
        <source>Image blur</source>
        <translation>画像のぼかし</translation>
    </message>
    <message>
        <source>A PNG through an image and a sampler</source>
        <translation>イメージとサンプラーで PNG を処理</translation>
    </message>
    <message>
        <source>N-body</source>
        <translation>N 体問題</translation>
    </message>
    <message>
        <source>Structs, in a loop that swaps two buffers</source>
        <translation>構造体と、2 つのバッファを交換するループ</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>A histogram and its running total, in two kernels</source>
        <translation>2 つのカーネルによるヒストグラムとその累積和</translation>
    </message>
    <message>
        <source>A data file becomes a variable of the project. Open a kernel or a project first.</source>
        <translation>データファイルはプロジェクトの変数になります。先にカーネルかプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>A comparison needs two devices, and there is only one.</source>
        <translation>比較には 2 つのデバイスが必要ですが、1 つしかありません。</translation>
    </message>
    <message>
        <source>Smaller work-groups (a change means that groups matter)</source>
        <translation>小さいワークグループ (変化すればグループに依存)</translation>
    </message>
    <message>
        <source>%1 is a compiled program, so it must be the only source.</source>
        <translation>%1 はコンパイル済みプログラムのため、唯一のソースである必要があります。</translation>
    </message>
    <message>
        <source>The reference must be another variable of the same type and size.</source>
        <translation>参照には、型とサイズが同じ別の変数を指定してください。</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>パイプ</translation>
    </message>
    <message>
        <source>Pipes, device-side enqueue and uneven work-groups need the option -cl-std=CL2.0 or newer.</source>
        <translation>パイプ、デバイス側エンキュー、不均一なワークグループには -cl-std=CL2.0 以降のオプションが必要です。</translation>
    </message>
    <message>
        <source>%1 is within the tolerance. Largest error: %2.</source>
        <translation>%1 は許容誤差内です。最大誤差: %2。</translation>
    </message>
    <message>
        <source>This argument takes the default device queue: give null.</source>
        <translation>この引数には既定のデバイスキューが渡されます。null を指定してください。</translation>
    </message>
    <message>
        <source>%1 absolute, %2 ULP</source>
        <translation>絶対誤差 %1、%2 ULP</translation>
    </message>
    <message>
        <source>%1 matches its expectation. Largest error: %2.</source>
        <translation>%1 は期待値と一致します。最大誤差: %2。</translation>
    </message>
    <message>
        <source>The device&apos;s pipes take at most %1 such packets, and %2 bytes in each.</source>
        <translation>このデバイスのパイプに入るのは、このパケットで最大 %1 個、1 個あたり最大 %2 バイトです。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translation>カーネル引数</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Called at</source>
        <translation>呼び出し時刻</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>デバイス上で失敗</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>デバイス時間</translation>
    </message>
    <message>
        <source>Queued at</source>
        <translation>キュー投入時刻</translation>
    </message>
    <message>
        <source>Submitted at</source>
        <translation>サブミット時刻</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>Ended at</source>
        <translation>終了時刻</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折りたたみ</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>%1 のログ</translation>
    </message>
    <message>
        <source>Binary for %1</source>
        <translation>%1 用のバイナリ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>コールスタック</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1、実行後</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1、実行前</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>Restoring the inputs</source>
        <translation>入力の復元</translation>
    </message>
    <message>
        <source>Repeat for timing</source>
        <translation>計測のための繰り返し</translation>
    </message>
    <message>
        <source>The trace has no object &quot;%1&quot;. Objects have names such as buffer#1.</source>
        <translation>トレースにオブジェクト「%1」はありません。オブジェクト名は buffer#1 のような形です。</translation>
    </message>
    <message>
        <source>%1 is the trace itself.</source>
        <translation>%1 はトレースそのものです。</translation>
    </message>
    <message>
        <source>The program is linked statically, so the recorder cannot be loaded into it.</source>
        <translation>プログラムが静的リンクされているため、レコーダーを読み込めません。</translation>
    </message>
    <message>
        <source>The program is set-user-ID or set-group-ID, so the system loads no recorder into it.</source>
        <translation>プログラムに set-user-ID または set-group-ID が付いているため、システムはレコーダーを読み込みません。</translation>
    </message>
    <message>
        <source>The program is built for another kind of processor than the recorder.</source>
        <translation>プログラムはレコーダーとは別の種類のプロセッサ向けにビルドされています。</translation>
    </message>
    <message>
        <source>Only the layer was used, and the program&apos;s OpenCL loader may ignore layers, as CUDA&apos;s does.</source>
        <translation>レイヤーのみを使用しました。プログラムの OpenCL ローダーは、CUDA のものと同様にレイヤーを無視している可能性があります。</translation>
    </message>
    <message>
        <source>No process loaded OpenCL. The program may need an option or a variable that turns OpenCL on. Or it does its work in a container, in a server that was running before, or with a cleared environment.</source>
        <translation>OpenCL を読み込んだプロセスがありません。OpenCL を有効にするオプションや環境変数が必要かもしれません。あるいは、コンテナ内、すでに稼働していたサーバー、または環境変数を消去した状態で処理している可能性があります。</translation>
    </message>
    <message>
        <source>The trace is incomplete: %1</source>
        <translation>トレースは不完全です: %1</translation>
    </message>
    <message>
        <source>Recording stopped early, and the program went on: %1.</source>
        <translation>記録は途中で停止し、プログラムは続行しました: %1。</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translation>プログラムは %1 で終了しました。</translation>
    </message>
    <message>
        <source>It is still being recorded.</source>
        <translation>まだ記録中です。</translation>
    </message>
    <message>
        <source>The recording command was ended before the program.</source>
        <translation>記録コマンドがプログラムより先に終了しました。</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>何も記録されませんでした。</translation>
    </message>
    <message>
        <source>The budget of %1 for memory contents was spent, so later calls have none.</source>
        <translation>メモリ内容の上限 %1 を使い切ったため、以降の呼び出しには内容がありません。</translation>
    </message>
    <message>
        <source>The trace is damaged or cut off at byte %1.</source>
        <translation>トレースは %1 バイト目で破損しているか途切れています。</translation>
    </message>
    <message>
        <source>Call %1, %2, never returned.</source>
        <translation>呼び出し %1 (%2) は戻りませんでした。</translation>
    </message>
    <message>
        <source>The program fetched these extension functions, whose calls pass through unrecorded: %1</source>
        <translation>プログラムが取得した次の拡張関数の呼び出しは、記録されずに通過します: %1</translation>
    </message>
    <message>
        <source>The recorder cannot be loaded from %1, because that path has a colon in it.</source>
        <translation>パスにコロンが含まれているため、%1 からレコーダーを読み込めません。</translation>
    </message>
    <message>
        <source>These contents were not recorded: the budget was spent, or the copy could not be made.</source>
        <translation>この内容は記録されていません。上限を使い切ったか、コピーできませんでした。</translation>
    </message>
    <message>
        <source>%1 is still being recorded.</source>
        <translation>%1 はまだ記録中です。</translation>
    </message>
    <message>
        <source>%1 is not a trace.</source>
        <translation>%1 はトレースではありません。</translation>
    </message>
    <message>
        <source>%1 has the trace format %2, and this cldeck reads up to %3. Update cldeck.</source>
        <translation>%1 のトレース形式は %2 ですが、この cldeck が読めるのは %3 までです。cldeck を更新してください。</translation>
    </message>
    <message>
        <source>The header of the trace %1 is damaged.</source>
        <translation>トレース %1 のヘッダーが破損しています。</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>プログラムは終了コード %1 で終了しました。</translation>
    </message>
    <message>
        <source>Give the program to record.</source>
        <translation>記録するプログラムを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=value.</source>
        <translation>「%1」は NAME=value の形式ではありません。</translation>
    </message>
    <message>
        <source>The program loaded OpenCL, but called none of its functions. Or its calls go to an implementation that was preloaded, as under the oclgrind command.</source>
        <translation>プログラムは OpenCL を読み込みましたが、関数を 1 つも呼び出しませんでした。あるいは oclgrind コマンドの場合のように、プリロードされた実装に呼び出しが渡っています。</translation>
    </message>
    <message>
        <source>The program ended with status %1, which is how a shell tells of %2.</source>
        <translation>プログラムは終了コード %1 で終了しました。これはシェルが %2 を示す値です。</translation>
    </message>
    <message>
        <source>A process ended abruptly, before the times of its last commands were known.</source>
        <translation>最後のコマンドの時間がわかる前に、プロセスが突然終了しました。</translation>
    </message>
    <message>
        <source>The newest language version that it supports in full.</source>
        <translation>完全に対応している最新の言語バージョンです。</translation>
    </message>
    <message>
        <source>What -cl-std may ask for.</source>
        <translation>-cl-std に指定できるものです。</translation>
    </message>
    <message>
        <source>Optional parts of the language; test them with #ifdef.</source>
        <translation>言語のオプション機能です。#ifdef で確認できます。</translation>
    </message>
    <message>
        <source>Without it, programs cannot be built from source.</source>
        <translation>ない場合、ソースからプログラムをビルドできません。</translation>
    </message>
    <message>
        <source>Whether separately compiled parts can be joined.</source>
        <translation>個別にコンパイルした部分を結合できるかどうかです。</translation>
    </message>
    <message>
        <source>Portable binary forms that it loads in place of source.</source>
        <translation>ソースの代わりに読み込める、ポータブルなバイナリ形式です。</translation>
    </message>
    <message>
        <source>The same list, with each entry&apos;s version.</source>
        <translation>同じ一覧に各項目のバージョンを付けたものです。</translation>
    </message>
    <message>
        <source>Kernels that come with the device and need no source.</source>
        <translation>デバイスに付属する、ソース不要のカーネルです。</translation>
    </message>
    <message>
        <source>Limits one kernel&apos;s arguments; a buffer counts as a pointer.</source>
        <translation>カーネル引数の合計の上限です。バッファはポインタとして数えます。</translation>
    </message>
    <message>
        <source>What one launch prints beyond this is lost.</source>
        <translation>1 回の起動でこれを超えた出力は失われます。</translation>
    </message>
    <message>
        <source>One pointer can point to global, local or private memory.</source>
        <translation>1 つのポインタで global、local、private を指せます。</translation>
    </message>
    <message>
        <source>Reductions, scans and broadcasts across a work-group.</source>
        <translation>ワークグループ全体のリダクション、スキャン、ブロードキャストです。</translation>
    </message>
    <message>
        <source>Numeric OpenCL C version</source>
        <translation>OpenCL C の数値バージョン</translation>
    </message>
    <message>
        <source>The version as a number that code can compare.</source>
        <translation>コードで比較できる数値のバージョンです。</translation>
    </message>
    <message>
        <source>C++ for OpenCL version</source>
        <translation>C++ for OpenCL のバージョン</translation>
    </message>
    <message>
        <source>SPIR versions</source>
        <translation>SPIR のバージョン</translation>
    </message>
    <message>
        <source>SPIR-V capabilities</source>
        <translation>SPIR-V の機能</translation>
    </message>
    <message>
        <source>What a module may declare with OpCapability.</source>
        <translation>モジュールが OpCapability で宣言できるものです。</translation>
    </message>
    <message>
        <source>How %1 rounds, and whether it has denormals, NaN and FMA.</source>
        <translation>%1 の丸め方と、非正規化数、NaN、FMA の有無です。</translation>
    </message>
    <message>
        <source>The length advised for vectors of %1; 0 without the type.</source>
        <translation>%1 ベクトルの推奨長です。型がなければ 0 です。</translation>
    </message>
    <message>
        <source>How many values of %1 one instruction handles.</source>
        <translation>1 命令で処理する %1 の個数です。</translation>
    </message>
    <message>
        <source>Atomics on %1</source>
        <translation>%1 のアトミック操作</translation>
    </message>
    <message>
        <source>The atomic operations that work directly on %1.</source>
        <translation>%1 に直接使えるアトミック操作です。</translation>
    </message>
    <message>
        <source>Integer dot products</source>
        <translation>整数の内積</translation>
    </message>
    <message>
        <source>The integer inputs that dot() accepts.</source>
        <translation>dot() に渡せる整数の入力です。</translation>
    </message>
    <message>
        <source>Fast 8-bit dot products</source>
        <translation>高速な 8 ビット内積</translation>
    </message>
    <message>
        <source>The operations that have fast hardware of their own.</source>
        <translation>専用の高速ハードウェアがある演算です。</translation>
    </message>
    <message>
        <source>Fast packed dot products</source>
        <translation>高速なパック形式の内積</translation>
    </message>
    <message>
        <source>The name that the driver gives it.</source>
        <translation>ドライバが付けた名前です。</translation>
    </message>
    <message>
        <source>Who makes it.</source>
        <translation>製造元です。</translation>
    </message>
    <message>
        <source>The vendor&apos;s PCI or Khronos number.</source>
        <translation>ベンダーの PCI または Khronos の番号です。</translation>
    </message>
    <message>
        <source>The kinds under which clGetDeviceIDs finds it.</source>
        <translation>clGetDeviceIDs で検索できる種類です。</translation>
    </message>
    <message>
        <source>Decides which API calls exist.</source>
        <translation>使える API 呼び出しを決めます。</translation>
    </message>
    <message>
        <source>Built binaries may not load in another version.</source>
        <translation>ビルド済みバイナリは別のバージョンでは読めないことがあります。</translation>
    </message>
    <message>
        <source>The embedded profile has lower limits and precision.</source>
        <translation>組み込みプロファイルは上限と精度が低くなります。</translation>
    </message>
    <message>
        <source>Whether it can take commands now.</source>
        <translation>今コマンドを受け付けられるかどうかです。</translation>
    </message>
    <message>
        <source>The newest Khronos tests that it claims to pass.</source>
        <translation>合格を表明している最新の Khronos テストです。</translation>
    </message>
    <message>
        <source>What it offers beyond core OpenCL.</source>
        <translation>OpenCL のコア以外に提供する機能です。</translation>
    </message>
    <message>
        <source>Device UUID</source>
        <translation>デバイスの UUID</translation>
    </message>
    <message>
        <source>Identifies it across processes and APIs.</source>
        <translation>プロセスや API をまたいで識別します。</translation>
    </message>
    <message>
        <source>Driver UUID</source>
        <translation>ドライバの UUID</translation>
    </message>
    <message>
        <source>LUID is valid</source>
        <translation>LUID が有効</translation>
    </message>
    <message>
        <source>Whether the LUID and node mask mean anything.</source>
        <translation>LUID とノードマスクが有効かどうかです。</translation>
    </message>
    <message>
        <source>Device LUID</source>
        <translation>デバイスの LUID</translation>
    </message>
    <message>
        <source>Node mask</source>
        <translation>ノードマスク</translation>
    </message>
    <message>
        <source>Its place among linked Direct3D 12 adapters.</source>
        <translation>リンクされた Direct3D 12 アダプタ内の位置です。</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI アドレス</translation>
    </message>
    <message>
        <source>Where it is plugged in; tells equal cards apart.</source>
        <translation>接続位置です。同じ機種のカードを区別できます。</translation>
    </message>
    <message>
        <source>Launch at least this many work-groups to fill the device.</source>
        <translation>デバイスを使い切るにはこの数以上のワークグループが必要です。</translation>
    </message>
    <message>
        <source>The highest configured rate, not the present one.</source>
        <translation>現在値ではなく設定上の最大値です。</translation>
    </message>
    <message>
        <source>Limits the product of local sizes; a kernel may allow less.</source>
        <translation>ローカルサイズの積の上限です。カーネルによってはより小さくなります。</translation>
    </message>
    <message>
        <source>How many dimensions a launch may have.</source>
        <translation>起動に使える次元の数です。</translation>
    </message>
    <message>
        <source>Limits each side of a work-group.</source>
        <translation>ワークグループの各辺の上限です。</translation>
    </message>
    <message>
        <source>Work-groups of a multiple of this leave no lane idle.</source>
        <translation>ワークグループをこの倍数にするとレーンが無駄になりません。</translation>
    </message>
    <message>
        <source>The local size need not divide the global size.</source>
        <translation>グローバルサイズがローカルサイズで割り切れなくても構いません。</translation>
    </message>
    <message>
        <source>The most that one work-group can have.</source>
        <translation>1 つのワークグループが持てる最大数です。</translation>
    </message>
    <message>
        <source>One sub-group can wait for another without a deadlock.</source>
        <translation>サブグループが他を待ってもデッドロックしません。</translation>
    </message>
    <message>
        <source>Whether it runs host functions as well as kernels.</source>
        <translation>カーネルに加えホスト関数も実行できるかどうかです。</translation>
    </message>
    <message>
        <source>Into how many parts it can be split.</source>
        <translation>いくつに分割できるかです。</translation>
    </message>
    <message>
        <source>The ways to split it into sub-devices.</source>
        <translation>サブデバイスへの分割方法です。</translation>
    </message>
    <message>
        <source>The caches or NUMA nodes along which it can be split.</source>
        <translation>分割の単位にできるキャッシュや NUMA ノードです。</translation>
    </message>
    <message>
        <source>Named barriers</source>
        <translation>名前付きバリア数</translation>
    </message>
    <message>
        <source>Clocks in kernels</source>
        <translation>カーネル内のクロック</translation>
    </message>
    <message>
        <source>Kernels can read a clock to time their own code.</source>
        <translation>カーネルがクロックを読んで自身のコードの時間を計測できます。</translation>
    </message>
    <message>
        <source>Fission types</source>
        <translation>フィッションの種類</translation>
    </message>
    <message>
        <source>Fission domains</source>
        <translation>フィッションのドメイン</translation>
    </message>
    <message>
        <source>Made by fission type</source>
        <translation>作成時のフィッションの種類</translation>
    </message>
    <message>
        <source>Matters only for a sub-device.</source>
        <translation>サブデバイスでのみ意味があります。</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>参照カウント</translation>
    </message>
    <message>
        <source>Arithmetic with the type %1.</source>
        <translation>%1 型の演算です。</translation>
    </message>
    <message>
        <source>Whether kernels can take images and samplers.</source>
        <translation>カーネルがイメージとサンプラーを受け取れるかどうかです。</translation>
    </message>
    <message>
        <source>One kernel can read and write the same image.</source>
        <translation>1 つのカーネルで同じイメージを読み書きできます。</translation>
    </message>
    <message>
        <source>Kernels can write %1 images.</source>
        <translation>カーネルが %1 イメージに書き込めます。</translation>
    </message>
    <message>
        <source>Atomic operations accept %1.</source>
        <translation>アトミック操作に %1 を指定できます。</translation>
    </message>
    <message>
        <source>Kernels can launch other kernels.</source>
        <translation>カーネルから別のカーネルを起動できます。</translation>
    </message>
    <message>
        <source>Kernels can pass packets to each other through pipes.</source>
        <translation>カーネル間でパイプを通してパケットを渡せます。</translation>
    </message>
    <message>
        <source>Global variables that last between launches.</source>
        <translation>起動をまたいで残るグローバル変数です。</translation>
    </message>
    <message>
        <source>Work-items cooperate in sub-groups, without local memory.</source>
        <translation>ワークアイテムがローカルメモリなしにサブグループで協調します。</translation>
    </message>
    <message>
        <source>Dot products of small integers.</source>
        <translation>小さい整数の内積です。</translation>
    </message>
    <message>
        <source>Atomic operations on floating-point numbers.</source>
        <translation>浮動小数点数のアトミック操作です。</translation>
    </message>
    <message>
        <source>Atomic add, subtract and exchange on %1.</source>
        <translation>%1 のアトミックな加算、減算、交換です。</translation>
    </message>
    <message>
        <source>Atomic min, max and bit operations on %1.</source>
        <translation>%1 のアトミックな min、max、ビット演算です。</translation>
    </message>
    <message>
        <source>Fast counters that all work-items share.</source>
        <translation>全ワークアイテムで共有する高速なカウンタです。</translation>
    </message>
    <message>
        <source>Kernels can write single chars and shorts.</source>
        <translation>カーネルが char や short を個別に書き込めます。</translation>
    </message>
    <message>
        <source>The driver works beside others, through the loader.</source>
        <translation>ローダーを通して他のドライバと共存できます。</translation>
    </message>
    <message>
        <source>Programs can be given as %1.</source>
        <translation>プログラムを %1 で渡せます。</translation>
    </message>
    <message>
        <source>More that SPIR-V modules may use.</source>
        <translation>SPIR-V モジュールで使える追加機能です。</translation>
    </message>
    <message>
        <source>Tells which parts of SPIR-V are supported.</source>
        <translation>SPIR-V のどの部分に対応しているかを示します。</translation>
    </message>
    <message>
        <source>Shares buffers or images with %1.</source>
        <translation>%1 とバッファやイメージを共有します。</translation>
    </message>
    <message>
        <source>Commands can wait for work in %1.</source>
        <translation>コマンドが %1 の処理を待てます。</translation>
    </message>
    <message>
        <source>Graphics APIs that one context can share with together.</source>
        <translation>1 つのコンテキストで同時に共有できるグラフィックス API です。</translation>
    </message>
    <message>
        <source>Tells which image formats can be shared.</source>
        <translation>共有できるイメージ形式を示します。</translation>
    </message>
    <message>
        <source>Uses memory from other APIs without a copy.</source>
        <translation>他の API のメモリをコピーせずに使います。</translation>
    </message>
    <message>
        <source>Reusable signals between queues.</source>
        <translation>キュー間で再利用できるシグナルです。</translation>
    </message>
    <message>
        <source>Shares semaphores with APIs such as Vulkan.</source>
        <translation>Vulkan などの API とセマフォを共有します。</translation>
    </message>
    <message>
        <source>Records commands once, to run them many times.</source>
        <translation>コマンドを一度記録して何度も実行します。</translation>
    </message>
    <message>
        <source>Recorded launches can be changed.</source>
        <translation>記録した起動を変更できます。</translation>
    </message>
    <message>
        <source>Queues with property lists before OpenCL 2.0.</source>
        <translation>OpenCL 2.0 より前でもプロパティ一覧でキューを作れます。</translation>
    </message>
    <message>
        <source>Some work can be given priority.</source>
        <translation>一部の処理を優先できます。</translation>
    </message>
    <message>
        <source>Trades speed against power.</source>
        <translation>速度と消費電力のバランスを選べます。</translation>
    </message>
    <message>
        <source>Reports versions as numbers, also for extensions.</source>
        <translation>拡張も含めてバージョンを数値で報告します。</translation>
    </message>
    <message>
        <source>Images that hold depth.</source>
        <translation>深度を格納するイメージです。</translation>
    </message>
    <message>
        <source>Images with several levels of detail.</source>
        <translation>複数の詳細レベルを持つイメージです。</translation>
    </message>
    <message>
        <source>An image can use a buffer&apos;s memory.</source>
        <translation>イメージがバッファのメモリを使えます。</translation>
    </message>
    <message>
        <source>Tells the size and alignment that an image needs.</source>
        <translation>イメージに必要なサイズとアライメントを示します。</translation>
    </message>
    <message>
        <source>More image formats.</source>
        <translation>追加のイメージ形式です。</translation>
    </message>
    <message>
        <source>Works on several pixels in one call.</source>
        <translation>1 回の呼び出しで複数のピクセルを処理します。</translation>
    </message>
    <message>
        <source>Clears local and private memory before a kernel runs.</source>
        <translation>カーネルの実行前にローカルとプライベートのメモリを消去します。</translation>
    </message>
    <message>
        <source>Running work can be ended early.</source>
        <translation>実行中の処理を途中で終了できます。</translation>
    </message>
    <message>
        <source>Tells the local size that the driver would choose.</source>
        <translation>ドライバが選ぶローカルサイズを示します。</translation>
    </message>
    <message>
        <source>More control over copies to and from local memory.</source>
        <translation>ローカルメモリとのコピーをより細かく制御します。</translation>
    </message>
    <message>
        <source>Enqueued blocks can take local pointers of any type.</source>
        <translation>エンキューするブロックが任意の型の local ポインタを取れます。</translation>
    </message>
    <message>
        <source>Hints for the optimiser.</source>
        <translation>最適化のためのヒントです。</translation>
    </message>
    <message>
        <source>More functions on bits and packed bytes.</source>
        <translation>ビットやパックされたバイトを扱う追加の関数です。</translation>
    </message>
    <message>
        <source>A pragma chooses how results are rounded.</source>
        <translation>プラグマで丸め方を選べます。</translation>
    </message>
    <message>
        <source>Sub-group functions take more types.</source>
        <translation>サブグループ関数がより多くの型を取れます。</translation>
    </message>
    <message>
        <source>Work-items of a sub-group vote on a condition.</source>
        <translation>サブグループのワークアイテムが条件について投票します。</translation>
    </message>
    <message>
        <source>Reductions over part of a sub-group.</source>
        <translation>サブグループの一部に対するリダクションです。</translation>
    </message>
    <message>
        <source>Work-items of a sub-group exchange values.</source>
        <translation>サブグループのワークアイテムが値を交換します。</translation>
    </message>
    <message>
        <source>Barriers that hold back less of a work-group.</source>
        <translation>ワークグループの一部だけを待たせるバリアです。</translation>
    </message>
    <message>
        <source>A kernel can choose its sub-group size.</source>
        <translation>カーネルがサブグループのサイズを選べます。</translation>
    </message>
    <message>
        <source>A sub-group moves a block of memory at once.</source>
        <translation>サブグループがメモリのブロックを一度に転送します。</translation>
    </message>
    <message>
        <source>Multiplies small matrices in hardware.</source>
        <translation>小さい行列をハードウェアで乗算します。</translation>
    </message>
    <message>
        <source>A built-in sigmoid function.</source>
        <translation>組み込みのシグモイド関数です。</translation>
    </message>
    <message>
        <source>Kernels can use assert.</source>
        <translation>カーネルで assert を使えます。</translation>
    </message>
    <message>
        <source>All work-groups of a launch can run at the same time.</source>
        <translation>起動の全ワークグループを同時に実行できます。</translation>
    </message>
    <message>
        <source>Converts between float and bfloat16.</source>
        <translation>float と bfloat16 を変換します。</translation>
    </message>
    <message>
        <source>Memory is passed to kernels as plain pointers.</source>
        <translation>メモリを通常のポインタとしてカーネルに渡します。</translation>
    </message>
    <message>
        <source>Splits a device into sub-devices.</source>
        <translation>デバイスをサブデバイスに分割します。</translation>
    </message>
    <message>
        <source>Moves buffers between devices.</source>
        <translation>デバイス間でバッファを移動します。</translation>
    </message>
    <message>
        <source>Buffers and images that cannot be changed.</source>
        <translation>変更できないバッファとイメージです。</translation>
    </message>
    <message>
        <source>Reports more about the hardware.</source>
        <translation>ハードウェアの詳細を報告します。</translation>
    </message>
    <message>
        <source>Build options such as -cl-nv-verbose.</source>
        <translation>-cl-nv-verbose などのビルドオプションです。</translation>
    </message>
    <message>
        <source>More control over where a buffer is placed.</source>
        <translation>バッファの配置をより細かく制御します。</translation>
    </message>
    <message>
        <source>A private extension of %1&apos;s driver.</source>
        <translation>%1 のドライバ独自の拡張です。</translation>
    </message>
    <message>
        <source>Only the used part of a buffer is moved.</source>
        <translation>バッファの使用中の部分だけを転送します。</translation>
    </message>
    <message>
        <source>Kernels can call printf.</source>
        <translation>カーネルから printf を呼べます。</translation>
    </message>
    <message>
        <source>Vectors of three elements.</source>
        <translation>3 要素のベクトルです。</translation>
    </message>
    <message>
        <source>Builds for devices that are not installed.</source>
        <translation>搭載されていないデバイス向けにビルドします。</translation>
    </message>
    <message>
        <source>Programs can be written in assembly.</source>
        <translation>プログラムをアセンブリで書けます。</translation>
    </message>
    <message>
        <source>Callbacks for every state of an event.</source>
        <translation>イベントの各状態に対するコールバックです。</translation>
    </message>
    <message>
        <source>Hardware that finds motion between video frames.</source>
        <translation>動画のフレーム間の動きを検出するハードウェアです。</translation>
    </message>
    <message>
        <source>The hardware that a queue can be tied to.</source>
        <translation>キューを割り当てられるハードウェアです。</translation>
    </message>
    <message>
        <source>The driver gives advice on performance.</source>
        <translation>ドライバが性能に関するアドバイスを出します。</translation>
    </message>
    <message>
        <source>Kernels can run on the calling thread.</source>
        <translation>カーネルを呼び出し元のスレッドで実行できます。</translation>
    </message>
    <message>
        <source>Pipes between the host and kernels.</source>
        <translation>ホストとカーネルの間のパイプです。</translation>
    </message>
    <message>
        <source>A kernel can ask which core it runs on.</source>
        <translation>カーネルが実行中のコアを調べられます。</translation>
    </message>
    <message>
        <source>Ways to tune how work is handed to the cores.</source>
        <translation>コアへの処理の割り振りを調整する手段です。</translation>
    </message>
    <message>
        <source>Memory that the host cannot read.</source>
        <translation>ホストから読めないメモリです。</translation>
    </message>
    <message>
        <source>Ready-made operations for neural networks.</source>
        <translation>ニューラルネットワーク用の既製の演算です。</translation>
    </message>
    <message>
        <source>Product ID</source>
        <translation>製品 ID</translation>
    </message>
    <message>
        <source>Tells which product this is.</source>
        <translation>どの製品かを示します。</translation>
    </message>
    <message>
        <source>Architecture version</source>
        <translation>アーキテクチャのバージョン</translation>
    </message>
    <message>
        <source>The hardware&apos;s generation, which decides its instructions.</source>
        <translation>ハードウェアの世代です。使える命令を決めます。</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>スライス数</translation>
    </message>
    <message>
        <source>One factor of how much work runs at once.</source>
        <translation>同時に実行できる処理量を決める要素の 1 つです。</translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translation>スライス内のサブスライス数</translation>
    </message>
    <message>
        <source>EUs in a sub-slice</source>
        <translation>サブスライス内の EU 数</translation>
    </message>
    <message>
        <source>Threads in an EU</source>
        <translation>EU 内のスレッド数</translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translation>特殊命令</translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translation>サブグループのサイズ</translation>
    </message>
    <message>
        <source>What intel_reqd_sub_group_size may ask for.</source>
        <translation>intel_reqd_sub_group_size に指定できる値です。</translation>
    </message>
    <message>
        <source>Host USM</source>
        <translation>ホスト USM</translation>
    </message>
    <message>
        <source>How kernels may use memory from %1.</source>
        <translation>%1 で確保したメモリをカーネルがどう使えるかです。</translation>
    </message>
    <message>
        <source>Device USM</source>
        <translation>デバイス USM</translation>
    </message>
    <message>
        <source>Shared USM, one device</source>
        <translation>共有 USM (単一デバイス)</translation>
    </message>
    <message>
        <source>Shared USM, across devices</source>
        <translation>共有 USM (デバイス間)</translation>
    </message>
    <message>
        <source>System USM</source>
        <translation>システム USM</translation>
    </message>
    <message>
        <source>Queue families</source>
        <translation>キューファミリー</translation>
    </message>
    <message>
        <source>Width of planar YUV images</source>
        <translation>プレーナー YUV イメージの幅</translation>
    </message>
    <message>
        <source>The most pixels along this side of %1.</source>
        <translation>%1 のこの辺の最大ピクセル数です。</translation>
    </message>
    <message>
        <source>Height of planar YUV images</source>
        <translation>プレーナー YUV イメージの高さ</translation>
    </message>
    <message>
        <source>Number of API combinations</source>
        <translation>API の組み合わせ数</translation>
    </message>
    <message>
        <source>API combinations</source>
        <translation>API の組み合わせ</translation>
    </message>
    <message>
        <source>Motion estimation version</source>
        <translation>動き推定のバージョン</translation>
    </message>
    <message>
        <source>AVC motion estimation version</source>
        <translation>AVC 動き推定のバージョン</translation>
    </message>
    <message>
        <source>Samplers with AVC</source>
        <translation>AVC でのサンプラー</translation>
    </message>
    <message>
        <source>Whether this works in a kernel that estimates motion.</source>
        <translation>動き推定を行うカーネルで使えるかどうかです。</translation>
    </message>
    <message>
        <source>Pre-emption with AVC</source>
        <translation>AVC でのプリエンプション</translation>
    </message>
    <message>
        <source>Temperature in °C</source>
        <translation>温度 (°C)</translation>
    </message>
    <message>
        <source>How hot the chip was when it was asked.</source>
        <translation>問い合わせた時点のチップの温度です。</translation>
    </message>
    <message>
        <source>Core IDs</source>
        <translation>コア ID</translation>
    </message>
    <message>
        <source>The numbers that arm_get_core_id can return.</source>
        <translation>arm_get_core_id が返しうる番号です。</translation>
    </message>
    <message>
        <source>Job slots</source>
        <translation>ジョブスロット</translation>
    </message>
    <message>
        <source>How far host and kernels can share pointers.</source>
        <translation>ホストとカーネルがポインタを共有できる範囲です。</translation>
    </message>
    <message>
        <source>Scheduling controls</source>
        <translation>スケジューリング制御</translation>
    </message>
    <message>
        <source>Register allocations</source>
        <translation>レジスタの割り当て</translation>
    </message>
    <message>
        <source>The register counts that a build may ask for.</source>
        <translation>ビルド時に指定できるレジスタ数です。</translation>
    </message>
    <message>
        <source>Warps in a compute unit</source>
        <translation>演算ユニット内のワープ数</translation>
    </message>
    <message>
        <source>Termination</source>
        <translation>強制終了</translation>
    </message>
    <message>
        <source>Padding of external memory</source>
        <translation>外部メモリのパディング</translation>
    </message>
    <message>
        <source>Leave this much after host memory that backs a buffer.</source>
        <translation>バッファに使うホストメモリの後ろに空ける量です。</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>ページサイズ</translation>
    </message>
    <message>
        <source>Align host memory that backs a buffer to this.</source>
        <translation>バッファに使うホストメモリをこの値に揃えます。</translation>
    </message>
    <message>
        <source>Room for all buffers and images together.</source>
        <translation>すべてのバッファとイメージを合わせた容量です。</translation>
    </message>
    <message>
        <source>Larger data must be split over several buffers.</source>
        <translation>これより大きいデータは複数のバッファに分けます。</translation>
    </message>
    <message>
        <source>Room for the local variables and arguments of one work-group.</source>
        <translation>1 つのワークグループの local 変数と引数の容量です。</translation>
    </message>
    <message>
        <source>With CL_GLOBAL, copying to local memory rarely pays.</source>
        <translation>CL_GLOBAL ではローカルメモリへのコピーはほぼ効果がありません。</translation>
    </message>
    <message>
        <source>Limits a buffer that is passed as constant.</source>
        <translation>constant として渡すバッファの上限です。</translation>
    </message>
    <message>
        <source>How many %1 arguments one kernel may have.</source>
        <translation>1 つのカーネルが持てる %1 引数の数です。</translation>
    </message>
    <message>
        <source>Which accesses to global memory are cached.</source>
        <translation>グローバルメモリへのどのアクセスがキャッシュされるかです。</translation>
    </message>
    <message>
        <source>Data that fits here is cheap to read again.</source>
        <translation>ここに収まるデータは再読み込みが高速です。</translation>
    </message>
    <message>
        <source>Memory is fetched in pieces of this size.</source>
        <translation>メモリはこの単位で読み込まれます。</translation>
    </message>
    <message>
        <source>If so, mapping a buffer can avoid a copy.</source>
        <translation>対応していればバッファのマップでコピーを省けます。</translation>
    </message>
    <message>
        <source>Whether memory repairs flipped bits (ECC).</source>
        <translation>メモリがビット誤りを訂正するか (ECC) です。</translation>
    </message>
    <message>
        <source>The width of global pointers and size_t in kernels.</source>
        <translation>カーネル内のグローバルポインタと size_t の幅です。</translation>
    </message>
    <message>
        <source>If it differs from the host&apos;s order, swap the bytes.</source>
        <translation>ホストと異なる場合はバイトの入れ替えが必要です。</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this.</source>
        <translation>サブバッファはこの倍数の位置から始める必要があります。</translation>
    </message>
    <message>
        <source>An alignment that suits every built-in type.</source>
        <translation>すべての組み込み型に適したアライメントです。</translation>
    </message>
    <message>
        <source>Limits one global variable outside a function.</source>
        <translation>関数の外の global 変数 1 つの上限です。</translation>
    </message>
    <message>
        <source>More is allowed, but may be slower.</source>
        <translation>超えても構いませんが、遅くなることがあります。</translation>
    </message>
    <message>
        <source>The memory orders and scopes that %1 accepts.</source>
        <translation>%1 に指定できるメモリ順序とスコープです。</translation>
    </message>
    <message>
        <source>The fastest alignment; 0 means the type&apos;s own size.</source>
        <translation>最速のアライメントです。0 は型自体のサイズを表します。</translation>
    </message>
    <message>
        <source>Types of SVM</source>
        <translation>SVM の種類</translation>
    </message>
    <message>
        <source>Atomic counters</source>
        <translation>アトミックカウンタ数</translation>
    </message>
    <message>
        <source>The most that one kernel can use.</source>
        <translation>1 つのカーネルで使える最大数です。</translation>
    </message>
    <message>
        <source>The most layers in a 1D or 2D image array.</source>
        <translation>1D または 2D イメージ配列の最大レイヤー数です。</translation>
    </message>
    <message>
        <source>Required when a 2D image is made from a buffer.</source>
        <translation>バッファから 2D イメージを作るときに必要なアライメントです。</translation>
    </message>
    <message>
        <source>%1, major</source>
        <translation>%1 (メジャー)</translation>
    </message>
    <message>
        <source>%1, minor</source>
        <translation>%1 (マイナー)</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>ワープサイズ</translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translation>ワークグループのレジスタ数</translation>
    </message>
    <message>
        <source>A kernel that needs many registers gets smaller work-groups.</source>
        <translation>レジスタを多く使うカーネルはワークグループが小さくなります。</translation>
    </message>
    <message>
        <source>Copies beside kernels</source>
        <translation>カーネルと並行するコピー</translation>
    </message>
    <message>
        <source>Whether data can be copied while a kernel runs.</source>
        <translation>カーネルの実行中にデータをコピーできるかどうかです。</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>コピーエンジン数</translation>
    </message>
    <message>
        <source>How many of these can work at the same time.</source>
        <translation>同時に動作できる数です。</translation>
    </message>
    <message>
        <source>Watchdog on kernels</source>
        <translation>カーネルのウォッチドッグ</translation>
    </message>
    <message>
        <source>If so, a kernel that runs for seconds is killed.</source>
        <translation>有効な場合、数秒かかるカーネルは強制終了されます。</translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translation>統合メモリ</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>PCI ドメイン</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>PCI バス</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>PCI スロット</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>ボード名</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>ウェーブフロント幅</translation>
    </message>
    <message>
        <source>SIMDs in a compute unit</source>
        <translation>演算ユニット内の SIMD 数</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translation>SIMD 幅</translation>
    </message>
    <message>
        <source>SIMD instruction width</source>
        <translation>SIMD 命令幅</translation>
    </message>
    <message>
        <source>Preferred work-group</source>
        <translation>推奨ワークグループサイズ</translation>
    </message>
    <message>
        <source>Free memory in KiB</source>
        <translation>空きメモリ (KiB)</translation>
    </message>
    <message>
        <source>The free total, then the largest free block.</source>
        <translation>空き容量の合計と、最大の空きブロックです。</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>メモリチャネル数</translation>
    </message>
    <message>
        <source>Accesses that meet in one bank or channel take turns.</source>
        <translation>同じバンクやチャネルへのアクセスは順番待ちになります。</translation>
    </message>
    <message>
        <source>Banks in a channel</source>
        <translation>チャネル内のバンク数</translation>
    </message>
    <message>
        <source>Bank width</source>
        <translation>バンク幅</translation>
    </message>
    <message>
        <source>Local memory of a compute unit</source>
        <translation>演算ユニットのローカルメモリ</translation>
    </message>
    <message>
        <source>Shared by the work-groups that run there together.</source>
        <translation>そこで同時に動くワークグループで分け合います。</translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translation>ローカルメモリのバンク数</translation>
    </message>
    <message>
        <source>Preferred constant buffer</source>
        <translation>推奨定数バッファサイズ</translation>
    </message>
    <message>
        <source>Asynchronous queues</source>
        <translation>非同期キュー数</translation>
    </message>
    <message>
        <source>Real-time queues</source>
        <translation>リアルタイムキュー数</translation>
    </message>
    <message>
        <source>How many can be reserved for urgent work.</source>
        <translation>緊急の処理用に予約できる数です。</translation>
    </message>
    <message>
        <source>Real-time compute units</source>
        <translation>リアルタイム演算ユニット数</translation>
    </message>
    <message>
        <source>Thread trace</source>
        <translation>スレッドトレース</translation>
    </message>
    <message>
        <source>Whether profilers can follow single instructions.</source>
        <translation>プロファイラが命令単位で追跡できるかどうかです。</translation>
    </message>
    <message>
        <source>Timer offset in ns</source>
        <translation>タイマーのオフセット (ns)</translation>
    </message>
    <message>
        <source>Add it to an event&apos;s time to get the time since 1970.</source>
        <translation>イベントの時刻に足すと 1970 年からの時間になります。</translation>
    </message>
    <message>
        <source>Peers for copies</source>
        <translation>コピーのピア数</translation>
    </message>
    <message>
        <source>How many devices it works with without the host&apos;s help.</source>
        <translation>ホストを介さずに連携できるデバイスの数です。</translation>
    </message>
    <message>
        <source>The step of clGetHostTimer; 0 if there is none.</source>
        <translation>clGetHostTimer の刻みです。非対応なら 0 です。</translation>
    </message>
    <message>
        <source>The loader finds the vendor&apos;s functions by this ending.</source>
        <translation>ローダーはこのサフィックスでベンダーの関数を探します。</translation>
    </message>
    <message>
        <source>Can be unloaded</source>
        <translation>アンロード可能</translation>
    </message>
    <message>
        <source>Whether the loader may unload the driver.</source>
        <translation>ローダーがドライバをアンロードできるかどうかです。</translation>
    </message>
    <message>
        <source>Metadata keys</source>
        <translation>メタデータのキー数</translation>
    </message>
    <message>
        <source>How many keys can attach your data to objects.</source>
        <translation>オブジェクトにデータを付けるためのキーの数です。</translation>
    </message>
    <message>
        <source>Command buffers</source>
        <translation>コマンドバッファ</translation>
    </message>
    <message>
        <source>What a recorded sequence of commands may do.</source>
        <translation>記録したコマンド列でできることです。</translation>
    </message>
    <message>
        <source>Memory import</source>
        <translation>メモリのインポート</translation>
    </message>
    <message>
        <source>The handles that it takes from APIs such as Vulkan.</source>
        <translation>Vulkan などの API から受け取れるハンドルです。</translation>
    </message>
    <message>
        <source>Semaphore types</source>
        <translation>セマフォの種類</translation>
    </message>
    <message>
        <source>The semaphores that queues can signal and wait for.</source>
        <translation>キューが通知と待機に使えるセマフォです。</translation>
    </message>
    <message>
        <source>Semaphore import</source>
        <translation>セマフォのインポート</translation>
    </message>
    <message>
        <source>Semaphore export</source>
        <translation>セマフォのエクスポート</translation>
    </message>
    <message>
        <source>The handles that it gives to APIs such as Vulkan.</source>
        <translation>Vulkan などの API に渡せるハンドルです。</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Vendor-specific</source>
        <translation>ベンダー固有</translation>
    </message>
    <message>
        <source>Whether such a queue can time commands or reorder them.</source>
        <translation>このキューでコマンドの時間計測やアウトオブオーダー実行ができるかどうかです。</translation>
    </message>
    <message>
        <source>Shorter times cannot be measured.</source>
        <translation>これより短い時間は測れません。</translation>
    </message>
    <message>
        <source>Whether you should synchronise with graphics APIs yourself.</source>
        <translation>グラフィックス API との同期を自分で行うべきかどうかです。</translation>
    </message>
    <message>
        <source>Limits the work that kernels can have enqueued at once.</source>
        <translation>カーネルが同時にエンキューできる量の上限です。</translation>
    </message>
    <message>
        <source>The most that one context can have.</source>
        <translation>1 つのコンテキストが持てる最大数です。</translation>
    </message>
    <message>
        <source>How many one work-item may hold at once.</source>
        <translation>1 つのワークアイテムが同時に持てる数です。</translation>
    </message>
    <message>
        <source>Limits the type that a pipe carries.</source>
        <translation>パイプで運ぶ型のサイズの上限です。</translation>
    </message>
    <message>
        <source>Allowed for command buffers</source>
        <translation>コマンドバッファで使用可能</translation>
    </message>
    <message>
        <source>A queue may have these when commands are recorded for it.</source>
        <translation>コマンドを記録するキューに指定できるものです。</translation>
    </message>
    <message>
        <source>Required for command buffers</source>
        <translation>コマンドバッファに必須</translation>
    </message>
    <message>
        <source>A queue must have these when commands are recorded for it.</source>
        <translation>コマンドを記録するキューに必須のものです。</translation>
    </message>
    <message>
        <source>Peers for command buffers</source>
        <translation>コマンドバッファのピア数</translation>
    </message>
    <message>
        <source>Changes to recorded launches</source>
        <translation>記録した起動の変更</translation>
    </message>
    <message>
        <source>What can be changed in a launch after it is recorded.</source>
        <translation>記録後の起動で変更できる項目です。</translation>
    </message>
    <message>
        <source>Import of linear images</source>
        <translation>リニアイメージのインポート</translation>
    </message>
    <message>
        <source>Images from these handles are read row by row.</source>
        <translation>これらのハンドルのイメージは行順とみなされます。</translation>
    </message>
    <message>
        <source>The report&apos;s value cannot be read: %1</source>
        <translation>レポートの値を読み取れません: %1</translation>
    </message>
    <message>
        <source>The JSON is cut short or damaged. Try the output of clinfo --raw.</source>
        <translation>JSON が途中で切れているか壊れています。clinfo --raw の出力を試してください。</translation>
    </message>
    <message>
        <source>An .icd file must be readable, and hold the name of a driver&apos;s library. Correct or remove %1.</source>
        <translation>.icd ファイルは読み取り可能で、ドライバのライブラリ名を含む必要があります。%1 を修正するか削除してください。</translation>
    </message>
    <message>
        <source>Install the driver again, or remove the entry that is left of it: %1.</source>
        <translation>ドライバを再インストールするか、残っている登録 %1 を削除してください。</translation>
    </message>
    <message>
        <source>That file is no library for this machine. Install the driver&apos;s package for this architecture, or remove %1.</source>
        <translation>そのファイルはこのマシン用のライブラリではありません。このアーキテクチャ用のドライバをインストールするか、%1 を削除してください。</translation>
    </message>
    <message>
        <source>The library is no OpenCL driver, or it found no hardware or kernel module of its own. If the hardware is gone, remove %1.</source>
        <translation>そのライブラリは OpenCL ドライバではないか、対応するハードウェアやカーネルモジュールを見つけられませんでした。ハードウェアがもうない場合は %1 を削除してください。</translation>
    </message>
    <message>
        <source>Until the driver is updated or %1 is removed, it can take down any program that lists devices.</source>
        <translation>ドライバを更新するか %1 を削除するまで、デバイスを列挙するあらゆるプログラムがクラッシュするおそれがあります。</translation>
    </message>
    <message>
        <source>%1 names %2, which does not exist.</source>
        <translation>%1 が指す %2 は存在しません。</translation>
    </message>
    <message>
        <source>Correct or unset it.</source>
        <translation>修正するか設定を解除してください。</translation>
    </message>
    <message>
        <source>It hides the drivers in /etc/OpenCL/vendors that it does not name.</source>
        <translation>/etc/OpenCL/vendors のうち、ここで指定されていないドライバは見えなくなります。</translation>
    </message>
    <message>
        <source>This loader ignores it, so other programs do not see those drivers. Name each in an .icd file instead.</source>
        <translation>このローダーはこの変数を無視するため、他のプログラムからはそれらのドライバが見えません。代わりに .icd ファイルで指定してください。</translation>
    </message>
    <message>
        <source>It hides every GPU of that vendor. Unset it.</source>
        <translation>そのベンダーの GPU がすべて見えなくなります。設定を解除してください。</translation>
    </message>
    <message>
        <source>It decides which devices a program sees, or their order.</source>
        <translation>プログラムから見えるデバイスやその順序を左右します。</translation>
    </message>
    <message>
        <source>%1 names %2: %3. Devices: %4.</source>
        <translation>%1 は %2 を指しています: %3。デバイス数: %4。</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>デバイスなし</translation>
    </message>
    <message>
        <source>Install the board&apos;s support package with &quot;aocl install&quot;, and then run &quot;aocl initialize&quot;.</source>
        <translation>「aocl install」でボードのサポートパッケージをインストールし、「aocl initialize」を実行してください。</translation>
    </message>
    <message>
        <source>A simple kernel gave a wrong result.</source>
        <translation>単純なカーネルが誤った結果を返しました。</translation>
    </message>
    <message>
        <source>Install the loader, and see that LD_LIBRARY_PATH names no broken copy of it.</source>
        <translation>ローダーをインストールし、LD_LIBRARY_PATH が壊れたコピーを指していないことを確認してください。</translation>
    </message>
    <message>
        <source>%1 builds and runs a kernel correctly.</source>
        <translation>%1 はカーネルを正しくビルドして実行できます。</translation>
    </message>
    <message>
        <source>See that the driver&apos;s cache and temporary folders can be written, and that no other program holds the device. Then update the driver.</source>
        <translation>ドライバのキャッシュと一時フォルダに書き込めること、他のプログラムがデバイスを占有していないことを確認してください。そのうえでドライバを更新してください。</translation>
    </message>
    <message>
        <source>The GPU %1 has an OpenCL driver.</source>
        <translation>GPU %1 には OpenCL ドライバがあります。</translation>
    </message>
    <message>
        <source>The GPU %1 is not bound to its vendor&apos;s kernel module.</source>
        <translation>GPU %1 はベンダーのカーネルモジュールに割り当てられていません。</translation>
    </message>
    <message>
        <source>Install and load the vendor&apos;s kernel driver, and then one of these packages: %1.</source>
        <translation>ベンダーのカーネルドライバをインストールして読み込み、次のいずれかのパッケージをインストールしてください: %1。</translation>
    </message>
    <message>
        <source>The GPU %1 has the kernel module %2, but no OpenCL driver offers it.</source>
        <translation>GPU %1 にはカーネルモジュール %2 がありますが、これを提供する OpenCL ドライバがありません。</translation>
    </message>
    <message>
        <source>Install one of these packages: %1.</source>
        <translation>次のいずれかのパッケージをインストールしてください: %1。</translation>
    </message>
    <message>
        <source>%1 can be opened.</source>
        <translation>%1 は開けます。</translation>
    </message>
    <message>
        <source>This user may not open %1.</source>
        <translation>このユーザーには %1 を開く権限がありません。</translation>
    </message>
    <message>
        <source>Join the group that owns it, and log in again: sudo usermod -aG %1 $USER</source>
        <translation>所有グループに参加して再ログインしてください: sudo usermod -aG %1 $USER</translation>
    </message>
    <message>
        <source>The driver reports vectors of %1 bits, but the processor has %2. Kernels may leave much of it idle.</source>
        <translation>ドライバは %1 ビットのベクトルを報告していますが、プロセッサは %2 ビットです。カーネルがその多くを使わない可能性があります。</translation>
    </message>
    <message>
        <source>The driver uses the processor&apos;s full vector width.</source>
        <translation>ドライバはプロセッサのベクトル幅をすべて使用します。</translation>
    </message>
    <message>
        <source>It compiles for &quot;%1&quot;, and so does not tune for %2.</source>
        <translation>「%1」向けにコンパイルするため、%2 向けには最適化されません。</translation>
    </message>
    <message>
        <source>This driver</source>
        <translation>このドライバ</translation>
    </message>
    <message>
        <source>Microarchitecture</source>
        <translation>マイクロアーキテクチャ</translation>
    </message>
    <message>
        <source>Vector extensions</source>
        <translation>ベクトル拡張</translation>
    </message>
    <message>
        <source>It describes the machine that compiles, not the one that runs. On a cluster, name the architecture of the compute nodes.</source>
        <translation>これは実行するマシンではなく、コンパイルするマシンを表します。クラスターでは計算ノードのアーキテクチャを指定してください。</translation>
    </message>
    <message>
        <source>A program built with Intel&apos;s -x flags, such as -xCORE-AVX2, refuses to start on AMD processors. Use -march where it may meet one.</source>
        <translation>-xCORE-AVX2 など Intel の -x フラグでビルドしたプログラムは、AMD プロセッサでは実行できません。AMD で動かす可能性がある場合は -march を使ってください。</translation>
    </message>
    <message>
        <source>This report has the format %1, and this cldeck reads up to %2. Update cldeck.</source>
        <translation>このレポートの形式は %1 ですが、この cldeck が読めるのは %2 までです。cldeck を更新してください。</translation>
    </message>
    <message>
        <source>The report lists no platform.</source>
        <translation>レポートにプラットフォームがありません。</translation>
    </message>
    <message>
        <source>The device computed a wrong result, so its time means nothing.</source>
        <translation>デバイスが誤った結果を計算したため、その時間には意味がありません。</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>起動レイテンシ</translation>
    </message>
    <message>
        <source>Launch and wait</source>
        <translation>起動と待機</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>ドライバに問い合わせ中…</translation>
    </message>
    <message>
        <source>There is no device to show. Kernels can still be edited.</source>
        <translation>表示できるデバイスがありません。カーネルの編集は可能です。</translation>
    </message>
    <message>
        <source>%1 did not finish within %2.</source>
        <translation>%1 は %2 以内に終了しませんでした。</translation>
    </message>
    <message>
        <source>This needs %1. Install the package %2.</source>
        <translation>%1 が必要です。パッケージ %2 をインストールしてください。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>%1 is from an earlier build, and cannot be removed: %2.</source>
        <translation>%1 は以前のビルドのものですが、削除できません: %2。</translation>
    </message>
    <message>
        <source>%1 is compiled already, and this needs a source.</source>
        <translation>%1 はコンパイル済みです。この操作にはソースが必要です。</translation>
    </message>
    <message>
        <source>These options were left out, as they are not standard: %1</source>
        <translation>標準ではないため、次のオプションは除外しました: %1</translation>
    </message>
    <message>
        <source>libclc lacks these functions, so their calls remain and registers are overcounted: %1</source>
        <translation>libclc に次の関数がないため呼び出しが残り、レジスタ数が多めに出ます: %1</translation>
    </message>
    <message>
        <source>%1 does not know the architecture &quot;%2&quot;. If the name is right, install a newer clang.</source>
        <translation>%1 はアーキテクチャ「%2」を認識しません。名前が正しければ、新しい clang をインストールしてください。</translation>
    </message>
    <message>
        <source>%1 is for another address width than %2.</source>
        <translation>%1 は %2 とアドレス幅が異なります。</translation>
    </message>
    <message>
        <source>No object defines the function &quot;%1&quot;.</source>
        <translation>関数「%1」を定義しているオブジェクトがありません。</translation>
    </message>
    <message>
        <source>The architecture of this form is 32 or 64, and not &quot;%1&quot;.</source>
        <translation>この形式のアーキテクチャは 32 か 64 です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>CPU assembly</source>
        <translation>CPU アセンブリ</translation>
    </message>
    <message>
        <source>Do not optimise</source>
        <translation>最適化しない</translation>
    </message>
    <message>
        <source>Allow a less accurate a·b + c</source>
        <translation>精度の低い a·b + c を許可</translation>
    </message>
    <message>
        <source>Ignore the sign of zero</source>
        <translation>ゼロの符号を無視</translation>
    </message>
    <message>
        <source>Assume no NaN or infinity</source>
        <translation>NaN と無限大はないと仮定</translation>
    </message>
    <message>
        <source>Allow arithmetic that breaks IEEE 754</source>
        <translation>IEEE 754 に反する演算を許可</translation>
    </message>
    <message>
        <source>The two above, and less accurate built-ins</source>
        <translation>上の 2 つと、精度の低い組み込み関数</translation>
    </message>
    <message>
        <source>Allow denormal numbers to become zero</source>
        <translation>非正規化数のゼロへのフラッシュを許可</translation>
    </message>
    <message>
        <source>Read 1.0 as a float</source>
        <translation>1.0 を float として扱う</translation>
    </message>
    <message>
        <source>Round float division and sqrt correctly</source>
        <translation>float の除算と sqrt を正しく丸める</translation>
    </message>
    <message>
        <source>Promise that all work-groups are of one size</source>
        <translation>全ワークグループが同じサイズと仮定</translation>
    </message>
    <message>
        <source>Sub-groups need not advance independently</source>
        <translation>サブグループの独立した進行を要求しない</translation>
    </message>
    <message>
        <source>Add debug information</source>
        <translation>デバッグ情報を追加</translation>
    </message>
    <message>
        <source>Hide warnings</source>
        <translation>警告を表示しない</translation>
    </message>
    <message>
        <source>Treat warnings as errors</source>
        <translation>警告をエラーとして扱う</translation>
    </message>
    <message>
        <source>The driver&apos;s default</source>
        <translation>ドライバの既定</translation>
    </message>
    <message>
        <source>That text has no define, include path or standard option that is new.</source>
        <translation>そのテキストには、新しいマクロ定義、インクルードパス、標準オプションがありません。</translation>
    </message>
    <message>
        <source>Work-group limit</source>
        <translation>ワークグループ上限</translation>
    </message>
    <message>
        <source>Private bytes</source>
        <translation>プライベート (バイト)</translation>
    </message>
    <message>
        <source>Local bytes</source>
        <translation>ローカル (バイト)</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>レジスタ</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>スカラーレジスタ</translation>
    </message>
    <message>
        <source>Spilled bytes</source>
        <translation>スピル (バイト)</translation>
    </message>
    <message>
        <source>Spilled registers</source>
        <translation>スピルしたレジスタ</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>SIMD あたりのウェーブ</translation>
    </message>
    <message>
        <source>Vector width</source>
        <translation>ベクトル幅</translation>
    </message>
    <message>
        <source>The number of dimensions of the launch.</source>
        <translation>起動の次元数。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch, along one dimension.</source>
        <translation>起動全体での、指定した次元におけるこのワークアイテムの番号。</translation>
    </message>
    <message>
        <source>The number of work-items along one dimension.</source>
        <translation>指定した次元のワークアイテム数。</translation>
    </message>
    <message>
        <source>The index of the launch&apos;s first work-item, along one dimension.</source>
        <translation>指定した次元における、起動の最初のワークアイテムの番号。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its work-group, along one dimension.</source>
        <translation>ワークグループ内での、指定した次元におけるこのワークアイテムの番号。</translation>
    </message>
    <message>
        <source>The size of this work-group along one dimension.</source>
        <translation>指定した次元におけるこのワークグループのサイズ。</translation>
    </message>
    <message>
        <source>The work-group size that was asked for; a group at the edge may be smaller.</source>
        <translation>要求されたワークグループサイズ。端のグループはこれより小さいことがあります。</translation>
    </message>
    <message>
        <source>This work-group&apos;s index along one dimension.</source>
        <translation>指定した次元におけるこのワークグループの番号。</translation>
    </message>
    <message>
        <source>The number of work-groups along one dimension.</source>
        <translation>指定した次元のワークグループ数。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index, with all dimensions flattened into one.</source>
        <translation>全次元を 1 次元にまとめた、このワークアイテムの番号。</translation>
    </message>
    <message>
        <source>The number of work-items in this sub-group, or in the largest.</source>
        <translation>このサブグループ、または最大のサブグループのワークアイテム数。</translation>
    </message>
    <message>
        <source>The number of sub-groups in a work-group.</source>
        <translation>ワークグループ内のサブグループ数。</translation>
    </message>
    <message>
        <source>The index of this sub-group, or of this work-item in it.</source>
        <translation>このサブグループの番号、またはその中でのこのワークアイテムの番号。</translation>
    </message>
    <message>
        <source>Waits for every work-item of the group, all of which must reach it, and orders their memory accesses.</source>
        <translation>グループの全ワークアイテムを待ち、メモリアクセスを順序付けます。すべてのワークアイテムがここに到達する必要があります。</translation>
    </message>
    <message>
        <source>Orders this work-item&apos;s memory accesses, and waits for nobody.</source>
        <translation>このワークアイテムのメモリアクセスを順序付けます。他を待ちません。</translation>
    </message>
    <message>
        <source>Starts a copy between global and local memory. The whole work-group must call it.</source>
        <translation>グローバルメモリとローカルメモリ間のコピーを開始します。ワークグループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Waits for asynchronous copies to end.</source>
        <translation>非同期コピーの完了を待ちます。</translation>
    </message>
    <message>
        <source>Hints that global memory will be read soon.</source>
        <translation>グローバルメモリをまもなく読むことを知らせます。</translation>
    </message>
    <message>
        <source>Converts the value. _sat clamps it to the type&apos;s range, and _rte, _rtz, _rtp and _rtn choose the rounding.</source>
        <translation>値を変換します。_sat は型の範囲に収め、_rte、_rtz、_rtp、_rtn は丸め方を選びます。</translation>
    </message>
    <message>
        <source>The same bits, read as another type of the same size.</source>
        <translation>同じビット列を、同じサイズの別の型として読みます。</translation>
    </message>
    <message>
        <source>Loads halves as floats. The offset counts vectors.</source>
        <translation>half を float として読み込みます。オフセットはベクトル単位です。</translation>
    </message>
    <message>
        <source>Stores floats as halves. The offset counts vectors.</source>
        <translation>float を half として書き込みます。オフセットはベクトル単位です。</translation>
    </message>
    <message>
        <source>Loads a vector from an array of scalars. The offset counts vectors.</source>
        <translation>スカラーの配列からベクトルを読み込みます。オフセットはベクトル単位です。</translation>
    </message>
    <message>
        <source>Stores a vector into an array of scalars. The offset counts vectors.</source>
        <translation>スカラーの配列にベクトルを書き込みます。オフセットはベクトル単位です。</translation>
    </message>
    <message>
        <source>Makes a vector of the components that the mask names.</source>
        <translation>マスクで指定した成分からベクトルを作ります。</translation>
    </message>
    <message>
        <source>Prints formatted text on the host. %v4f prints a vector.</source>
        <translation>書式付きテキストをホストに出力します。%v4f はベクトルを出力します。</translation>
    </message>
    <message>
        <source>Reads a pixel, through the sampler if there is one.</source>
        <translation>ピクセルを読みます。サンプラーがあればそれを通します。</translation>
    </message>
    <message>
        <source>Writes a pixel, converted to the image&apos;s format.</source>
        <translation>イメージの形式に変換してピクセルを書きます。</translation>
    </message>
    <message>
        <source>The image&apos;s channel order or channel type, as a CLK_ constant.</source>
        <translation>イメージのチャネル順序またはチャネル型 (CLK_ 定数)。</translation>
    </message>
    <message>
        <source>One of the image&apos;s sizes.</source>
        <translation>イメージのサイズの 1 つ。</translation>
    </message>
    <message>
        <source>Atomically stores the new value if the old one equals the given one. Returns the old value.</source>
        <translation>元の値が指定した値と等しければ、新しい値をアトミックに格納します。元の値を返します。</translation>
    </message>
    <message>
        <source>Atomically stores the new value if the old one is as expected, and says whether it did.</source>
        <translation>元の値が期待どおりなら新しい値をアトミックに格納し、その成否を返します。</translation>
    </message>
    <message>
        <source>Reads or writes a value in one indivisible step.</source>
        <translation>値を不可分な 1 ステップで読み書きします。</translation>
    </message>
    <message>
        <source>Gives an atomic object its first value. This is not atomic itself.</source>
        <translation>アトミックオブジェクトに初期値を与えます。この操作自体はアトミックではありません。</translation>
    </message>
    <message>
        <source>Changes a value in memory in one indivisible step, and returns the old value.</source>
        <translation>メモリ上の値を不可分な 1 ステップで変更し、元の値を返します。</translation>
    </message>
    <message>
        <source>Moves one packet through a pipe. Returns 0 if it could.</source>
        <translation>パイプでパケットを 1 つ受け渡します。成功すると 0 を返します。</translation>
    </message>
    <message>
        <source>Whether a reservation or an event is valid.</source>
        <translation>予約またはイベントが有効かどうか。</translation>
    </message>
    <message>
        <source>The device&apos;s own queue, for enqueue_kernel.</source>
        <translation>enqueue_kernel で使う、デバイス自身のキュー。</translation>
    </message>
    <message>
        <source>Describes the sizes of a launch from the device.</source>
        <translation>デバイスからの起動のサイズを記述します。</translation>
    </message>
    <message>
        <source>Works with the events of commands that the device enqueues.</source>
        <translation>デバイスがエンキューするコマンドのイベントを扱います。</translation>
    </message>
    <message>
        <source>The fence flag for the memory that a generic pointer points into.</source>
        <translation>ジェネリックポインタが指すメモリのフェンスフラグ。</translation>
    </message>
    <message>
        <source>Whether the condition holds for all work-items of the group, or for any.</source>
        <translation>条件がグループの全ワークアイテム、またはいずれかで成り立つかどうか。</translation>
    </message>
    <message>
        <source>Gives one work-item&apos;s value to the whole group.</source>
        <translation>1 つのワークアイテムの値をグループ全体にブロードキャストします。</translation>
    </message>
    <message>
        <source>Combines the values of all work-items of the group.</source>
        <translation>グループの全ワークアイテムの値を集約します。</translation>
    </message>
    <message>
        <source>Combines the values of the work-items before this one, and its own if inclusive.</source>
        <translation>これより前のワークアイテムの値を集約します。inclusive では自身の値も含みます。</translation>
    </message>
    <message>
        <source>An operation that the work-items of a sub-group do together.</source>
        <translation>サブグループのワークアイテムが共同で行う操作。</translation>
    </message>
    <message>
        <source>The device&apos;s own quick form of this function, with whatever accuracy it has.</source>
        <translation>この関数のデバイス固有の高速版。精度はデバイス次第です。</translation>
    </message>
    <message>
        <source>A quick form of this function on floats, with about 10 bits of accuracy.</source>
        <translation>この関数の float 用高速版。精度は約 10 ビットです。</translation>
    </message>
    <message>
        <source>The sine, cosine or tangent of an angle in radians.</source>
        <translation>ラジアン単位の角度の正弦、余弦、正接。</translation>
    </message>
    <message>
        <source>The sine, cosine or tangent of π·x.</source>
        <translation>π·x の正弦、余弦、正接。</translation>
    </message>
    <message>
        <source>Returns the sine, and stores the cosine.</source>
        <translation>正弦を返し、余弦を格納します。</translation>
    </message>
    <message>
        <source>The angle, in radians, that has this sine, cosine or tangent.</source>
        <translation>この正弦、余弦、正接を持つ角度 (ラジアン)。</translation>
    </message>
    <message>
        <source>The inverse trigonometric function, divided by π.</source>
        <translation>逆三角関数を π で割った値。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from −π to π. y comes first.</source>
        <translation>点 (x, y) の角度 (−π から π)。y が先です。</translation>
    </message>
    <message>
        <source>A hyperbolic function, or its inverse.</source>
        <translation>双曲線関数、またはその逆関数。</translation>
    </message>
    <message>
        <source>e, 2 or 10 to the power x.</source>
        <translation>e、2、10 の x 乗。</translation>
    </message>
    <message>
        <source>exp(x) − 1 or log(1 + x), accurate near zero.</source>
        <translation>exp(x) − 1 または log(1 + x)。0 付近でも正確です。</translation>
    </message>
    <message>
        <source>The logarithm to the base e, 2 or 10.</source>
        <translation>e、2、10 を底とする対数。</translation>
    </message>
    <message>
        <source>x to the power y. pown takes a whole y, and powr no negative x.</source>
        <translation>x の y 乗。pown の y は整数で、powr の x は負にできません。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>One over the square root.</source>
        <translation>平方根の逆数。</translation>
    </message>
    <message>
        <source>The cube root, or the n-th root.</source>
        <translation>立方根、または n 乗根。</translation>
    </message>
    <message>
        <source>sqrt(x² + y²), without overflow on the way.</source>
        <translation>途中でオーバーフローしない sqrt(x² + y²)。</translation>
    </message>
    <message>
        <source>The error function, or one minus it.</source>
        <translation>誤差関数、または 1 からそれを引いた値。</translation>
    </message>
    <message>
        <source>The gamma function, or the logarithm of its magnitude.</source>
        <translation>ガンマ関数、またはその絶対値の対数。</translation>
    </message>
    <message>
        <source>Rounds down, up or towards zero, to a whole number.</source>
        <translation>切り下げ、切り上げ、または 0 方向に整数へ丸めます。</translation>
    </message>
    <message>
        <source>The nearest whole number. A tie goes away from zero with round, and to the even one with rint.</source>
        <translation>最も近い整数。中間の値は round では 0 から遠い方、rint では偶数になります。</translation>
    </message>
    <message>
        <source>Returns the fraction, and stores the whole part. fract rounds that down, and modf towards zero.</source>
        <translation>小数部を返し、整数部を格納します。fract は切り下げ、modf は 0 方向に丸めます。</translation>
    </message>
    <message>
        <source>What is left of x / y. fmod truncates the quotient, and the others round it.</source>
        <translation>x / y の余り。fmod は商を切り捨て、他は丸めます。</translation>
    </message>
    <message>
        <source>Takes the binary exponent out of a number.</source>
        <translation>数値から 2 進の指数を取り出します。</translation>
    </message>
    <message>
        <source>x times 2 to the power n.</source>
        <translation>x に 2 の n 乗を掛けた値。</translation>
    </message>
    <message>
        <source>The absolute value. abs is for integers, and returns an unsigned one.</source>
        <translation>絶対値。abs は整数用で、符号なしの値を返します。</translation>
    </message>
    <message>
        <source>|x − y|, without overflow.</source>
        <translation>オーバーフローしない |x − y|。</translation>
    </message>
    <message>
        <source>x − y if that is positive, or else 0.</source>
        <translation>x − y が正ならその値、そうでなければ 0。</translation>
    </message>
    <message>
        <source>The smaller or the larger of two numbers. A NaN is ignored.</source>
        <translation>2 つの数の小さい方、または大きい方。NaN は無視されます。</translation>
    </message>
    <message>
        <source>The smaller or the larger of two numbers, neither of which may be NaN.</source>
        <translation>2 つの数の小さい方、または大きい方。NaN は使えません。</translation>
    </message>
    <message>
        <source>Whichever has the smaller or the larger magnitude.</source>
        <translation>絶対値の小さい方、または大きい方。</translation>
    </message>
    <message>
        <source>Limits x to a range.</source>
        <translation>x を範囲内に制限します。</translation>
    </message>
    <message>
        <source>a·b + c, rounded once. It is slow where the device has no such instruction.</source>
        <translation>丸めが 1 回の a·b + c。専用命令のないデバイスでは低速です。</translation>
    </message>
    <message>
        <source>a·b + c, as quickly as the device can, and perhaps less accurately.</source>
        <translation>デバイスで最も速い方法による a·b + c。精度が落ちることがあります。</translation>
    </message>
    <message>
        <source>The magnitude of x with the sign of y.</source>
        <translation>x の絶対値に y の符号を付けた値。</translation>
    </message>
    <message>
        <source>The sign: as −1, 0 or 1, or as whether its bit is set.</source>
        <translation>符号。−1、0、1、または符号ビットの有無で返します。</translation>
    </message>
    <message>
        <source>A quiet NaN that carries the given bits.</source>
        <translation>指定したビットを持つ quiet NaN。</translation>
    </message>
    <message>
        <source>The next representable number after x, towards y.</source>
        <translation>x から y の方向へ次に表現できる数。</translation>
    </message>
    <message>
        <source>Converts an angle between radians and degrees.</source>
        <translation>角度をラジアンと度の間で変換します。</translation>
    </message>
    <message>
        <source>x + (y − x)·a, for a from 0 to 1.</source>
        <translation>a が 0 から 1 のときの x + (y − x)·a。</translation>
    </message>
    <message>
        <source>0 if x is below the edge, or else 1. The edge comes first.</source>
        <translation>x が境界より小さければ 0、そうでなければ 1。境界が先です。</translation>
    </message>
    <message>
        <source>Rises smoothly from 0 to 1 as x goes from one edge to the other.</source>
        <translation>x が一方の境界から他方へ進むにつれ、0 から 1 へ滑らかに増えます。</translation>
    </message>
    <message>
        <source>The dot product of two vectors.</source>
        <translation>2 つのベクトルの内積。</translation>
    </message>
    <message>
        <source>The cross product of two vectors.</source>
        <translation>2 つのベクトルの外積。</translation>
    </message>
    <message>
        <source>The length of a vector, or of the difference of two.</source>
        <translation>ベクトルの長さ、または 2 つのベクトルの差の長さ。</translation>
    </message>
    <message>
        <source>The vector of length 1 in the same direction.</source>
        <translation>同じ向きで長さ 1 のベクトル。</translation>
    </message>
    <message>
        <source>Integer arithmetic that stops at the type&apos;s limits instead of wrapping.</source>
        <translation>ラップアラウンドせず、型の上限・下限で飽和する整数演算。</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded down or up, without overflow.</source>
        <translation>オーバーフローしない 2 整数の平均 (切り下げ、または切り上げ)。</translation>
    </message>
    <message>
        <source>The upper half of a product; mad_hi adds c to it.</source>
        <translation>積の上位半分。mad_hi はそれに c を加えます。</translation>
    </message>
    <message>
        <source>A quick product of integers that fit in 24 bits; mad24 adds c to it.</source>
        <translation>24 ビットに収まる整数の高速な積。mad24 はそれに c を加えます。</translation>
    </message>
    <message>
        <source>The number of leading or trailing zero bits.</source>
        <translation>先頭、または末尾に続く 0 ビットの数。</translation>
    </message>
    <message>
        <source>The number of bits that are set.</source>
        <translation>立っているビットの数。</translation>
    </message>
    <message>
        <source>Rotates the bits to the left.</source>
        <translation>ビットを左にローテートします。</translation>
    </message>
    <message>
        <source>Joins a high half and a low half into one wider integer.</source>
        <translation>上位半分と下位半分をつなぎ、幅の広い整数にします。</translation>
    </message>
    <message>
        <source>b where c is true, or else a. In a vector, the top bit of c decides.</source>
        <translation>c が真なら b、そうでなければ a。ベクトルでは c の最上位ビットで決まります。</translation>
    </message>
    <message>
        <source>Takes each bit from b where c has it set, or else from a.</source>
        <translation>c で立っているビットは b から、それ以外は a から取ります。</translation>
    </message>
    <message>
        <source>Whether the top bit is set in any component, or in all.</source>
        <translation>最上位ビットがいずれかの成分、またはすべての成分で立っているかどうか。</translation>
    </message>
    <message>
        <source>Tests numbers. True is 1 for a scalar, and −1 in a vector.</source>
        <translation>数値を判定します。真はスカラーでは 1、ベクトルでは −1 です。</translation>
    </message>
    <message>
        <source>This driver&apos;s binary does not hold this form: %1.</source>
        <translation>このドライバのバイナリには次の形式が含まれていません: %1。</translation>
    </message>
    <message>
        <source>The driver&apos;s final code</source>
        <translation>ドライバの最終コード</translation>
    </message>
    <message>
        <source>The driver&apos;s LLVM IR</source>
        <translation>ドライバの LLVM IR</translation>
    </message>
    <message>
        <source>The driver&apos;s SPIR-V</source>
        <translation>ドライバの SPIR-V</translation>
    </message>
    <message>
        <source>The driver&apos;s binary</source>
        <translation>ドライバのバイナリ</translation>
    </message>
    <message>
        <source>Preprocessed source</source>
        <translation>プリプロセス後のソース</translation>
    </message>
    <message>
        <source>This form needs a device, and there is none.</source>
        <translation>この形式にはデバイスが必要ですが、見つかりません。</translation>
    </message>
    <message>
        <source>The driver gives no binary for this program.</source>
        <translation>ドライバはこのプログラムのバイナリを返しません。</translation>
    </message>
    <message>
        <source>The project has no configuration &quot;%1&quot;.</source>
        <translation>プロジェクトに構成「%1」はありません。</translation>
    </message>
    <message>
        <source>The source is not checked while you type: %1</source>
        <translation>入力中のソースの検査は行われません: %1</translation>
    </message>
    <message>
        <source>Against %1: %2 added, %3 removed, %4 renumbered</source>
        <translation>%1 との比較: 追加 %2、削除 %3、番号の変更 %4</translation>
    </message>
    <message>
        <source>Nothing is pinned yet.</source>
        <translation>まだ何も固定されていません。</translation>
    </message>
    <message>
        <source>There is no earlier build of this form yet.</source>
        <translation>この形式の以前のビルドはまだありません。</translation>
    </message>
    <message>
        <source>the last build</source>
        <translation>前回のビルド</translation>
    </message>
    <message>
        <source>The source does not compile, so nothing was saved.</source>
        <translation>ソースをコンパイルできないため、何も保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a kernel.</source>
        <translation>「%1」はカーネル名として使えません。</translation>
    </message>
    <message>
        <source>The kernels&apos; names are longer than %1 characters in all.</source>
        <translation>カーネル名の合計が %1 文字を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a call.</source>
        <translation>「%1」は呼び出し番号ではありません。</translation>
    </message>
    <message>
        <source>%1 is %2, and %3 is %4.</source>
        <translation>%1 は %2 ですが、%3 は %4 です。</translation>
    </message>
    <message>
        <source>%1 is %2, which has been released.</source>
        <translation>%1 は %2 で、解放済みです。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to different contexts.</source>
        <translation>%1 と %2 は別のコンテキストに属しています。</translation>
    </message>
    <message>
        <source>work_dim is %1, and must be 1, 2 or 3.</source>
        <translation>work_dim は %1 ですが、1、2、3 のいずれかでなければなりません。</translation>
    </message>
    <message>
        <source>%1 is 0.</source>
        <translation>%1 が 0 です。</translation>
    </message>
    <message>
        <source>%1 is %2, which does not divide the global size %3.</source>
        <translation>%1 は %2 ですが、グローバルサイズ %3 はこの値で割り切れません。</translation>
    </message>
    <message>
        <source>The launch needs %1 bytes of local memory, and CL_DEVICE_LOCAL_MEM_SIZE is %2.</source>
        <translation>この起動にはローカルメモリが %1 バイト必要ですが、CL_DEVICE_LOCAL_MEM_SIZE は %2 です。</translation>
    </message>
    <message>
        <source>arg_index is %1, and the number of parameters of %2 is %3.</source>
        <translation>arg_index は %1 ですが、%2 のパラメータ数は %3 です。</translation>
    </message>
    <message>
        <source>arg_size is %1, and &quot;%2&quot; takes %3 bytes.</source>
        <translation>arg_size は %1 ですが、「%2」は %3 バイトです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>「%1」に %2 は指定できません。</translation>
    </message>
    <message>
        <source>%1 is %2 and %3 is %4, but %5 ends at %6.</source>
        <translation>%1 は %2、%3 は %4 ですが、%5 は %6 で終わります。</translation>
    </message>
    <message>
        <source>%1 is %2, and must be a multiple of %3.</source>
        <translation>%1 は %2 ですが、%3 の倍数でなければなりません。</translation>
    </message>
    <message>
        <source>The device does not offer the format %1.</source>
        <translation>デバイスは形式 %1 に対応していません。</translation>
    </message>
    <message>
        <source>The program has no kernel %1.</source>
        <translation>プログラムにカーネル %1 はありません。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Argument %1 of %2 is not set.</source>
        <translation>%2 の引数 %1 が設定されていません。</translation>
    </message>
    <message>
        <source>%1 uses %2, whose last reference was released at call %3.</source>
        <translation>%1 が %2 を使っていますが、その最後の参照は呼び出し %3 で解放されています。</translation>
    </message>
    <message>
        <source>%1 returned %2 at call %3.</source>
        <translation>呼び出し %3 で %1 が %2 を返しました。</translation>
    </message>
    <message>
        <source>%1 was accepted at call %2, and then failed on the device with %3.</source>
        <translation>%1 は呼び出し %2 で受理されましたが、デバイス上で %3 により失敗しました。</translation>
    </message>
    <message>
        <source>%1, allocated at call %2, is never freed.</source>
        <translation>呼び出し %2 で確保された %1 は解放されていません。</translation>
    </message>
    <message>
        <source>%1 and %2 use %3 bytes of the same host memory. Commands on both give undefined results.</source>
        <translation>%1 と %2 は同じホストメモリを %3 バイト共有しています。両方を使うコマンドの結果は未定義です。</translation>
    </message>
    <message>
        <source>%1 uses %2 while call %3 has it mapped. Unmap it first.</source>
        <translation>呼び出し %3 がマップしている %2 を %1 が使っています。先にアンマップしてください。</translation>
    </message>
    <message>
        <source>%1 (call %2) writes %3, and %4 (call %5) uses it. No event or queue puts them in order.</source>
        <translation>%1 (呼び出し %2) が %3 に書き込み、%4 (呼び出し %5) がそれを使います。両者を順序付けるイベントもキューもありません。</translation>
    </message>
    <message>
        <source>%1 (call %2) may write what %4 (call %5) uses of %3. No event or queue puts them in order.</source>
        <translation>%3 のうち %4 (呼び出し %5) が使う部分に、%1 (呼び出し %2) が書き込む可能性があります。両者を順序付けるイベントもキューもありません。</translation>
    </message>
    <message>
        <source>last %1 of %2</source>
        <translation>%2 件中の最新 %1 件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参照数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Released by</source>
        <translation>解放した呼び出し</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>ハンドル</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Show all in the list</source>
        <translation>すべてを一覧に表示</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>パイプ</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>The trace has no binary of this program. Record with memory contents to get one.</source>
        <translation>トレースにこのプログラムのバイナリがありません。メモリの内容も記録すると得られます。</translation>
    </message>
    <message>
        <source>Failed call</source>
        <translation>失敗した呼び出し</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>リーク</translation>
    </message>
    <message>
        <source>Use after release</source>
        <translation>解放後の使用</translation>
    </message>
    <message>
        <source>Unset argument</source>
        <translation>未設定の引数</translation>
    </message>
    <message>
        <source>Used while mapped</source>
        <translation>マップ中の使用</translation>
    </message>
    <message>
        <source>Overlapping host memory</source>
        <translation>ホストメモリの重複</translation>
    </message>
    <message>
        <source>Missing dependency</source>
        <translation>依存関係の欠落</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>キュー待ち</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>サブミット済み</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The trace does not say what was recorded.</source>
        <translation>トレースに記録対象の情報がありません。</translation>
    </message>
    <message>
        <source>There is nothing to compare with.</source>
        <translation>比較対象がありません。</translation>
    </message>
    <message>
        <source>While paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>The recorded contents of %1 do not fit its size.</source>
        <translation>記録された %1 の内容がそのサイズと合いません。</translation>
    </message>
    <message>
        <source>The memory held the same before and after, so a kernel that does nothing would meet the expectations too.</source>
        <translation>実行の前後でメモリの内容が同じため、何もしないカーネルでも期待値と一致します。</translation>
    </message>
    <message>
        <source>The trace has no build of the kernel %1.</source>
        <translation>トレースにカーネル %1 のビルドがありません。</translation>
    </message>
    <message>
        <source>The image %1 has a format that a project cannot hold.</source>
        <translation>イメージ %1 の形式はプロジェクトでは扱えません。</translation>
    </message>
    <message>
        <source>The image %1 shared its bytes with other memory. Here it has its own.</source>
        <translation>イメージ %1 は他のメモリとデータを共有していました。ここでは専用の領域を持ちます。</translation>
    </message>
    <message>
        <source>Builds count from 0, and the trace has %1.</source>
        <translation>ビルドは 0 から数えます。トレースには %1 件あります。</translation>
    </message>
    <message>
        <source>The trace has no launch that was seen to end.</source>
        <translation>トレースに終了を確認できた起動がありません。</translation>
    </message>
    <message>
        <source>Call %1 is no build, and no launch that the driver accepted.</source>
        <translation>呼び出し %1 は、ビルドでも、ドライバが受理した起動でもありません。</translation>
    </message>
    <message>
        <source>Launches count from 0, and the trace has %1.</source>
        <translation>起動は 0 から数えます。トレースには %1 件あります。</translation>
    </message>
    <message>
        <source>The recorded contents may be in part another command&apos;s work. %1</source>
        <translation>記録された内容の一部は、別のコマンドによるものかもしれません。%1</translation>
    </message>
    <message>
        <source>This launch failed on the device, so it left nothing to expect.</source>
        <translation>この起動はデバイス上で失敗したため、期待値にできる結果がありません。</translation>
    </message>
    <message>
        <source>Launch %1 was %2 before, and is %3 now. The application does not run the same way twice: record all of it with data.</source>
        <translation>起動 %1 は前回は %2 でしたが、今回は %3 です。アプリケーションの動作が実行ごとに異なります。全体をデータ付きで記録してください。</translation>
    </message>
    <message>
        <source>This project was not extracted from a trace: %1 is missing.</source>
        <translation>このプロジェクトはトレースから抽出されたものではありません。%1 がありません。</translation>
    </message>
    <message>
        <source>The application loaded this program as a binary, as from a cache. It runs from that binary, on the same device, and cannot be edited.</source>
        <translation>アプリケーションはこのプログラムを、キャッシュなどからバイナリとして読み込みました。同じデバイス上でそのバイナリから実行され、編集はできません。</translation>
    </message>
    <message>
        <source>The application gave no source for this program, so it runs from compiled code and cannot be edited.</source>
        <translation>アプリケーションがこのプログラムのソースを渡していないため、コンパイル済みコードから実行され、編集はできません。</translation>
    </message>
    <message>
        <source>These launches use several programs, and one has no source. Only sources can be joined in one project.</source>
        <translation>これらの起動は複数のプログラムを使っており、その 1 つにソースがありません。1 つのプロジェクトにまとめられるのはソースだけです。</translation>
    </message>
    <message>
        <source>This project has no source of the application&apos;s, so there is nothing to put back.</source>
        <translation>このプロジェクトにはアプリケーションのソースがないため、反映するものがありません。</translation>
    </message>
    <message>
        <source>It loaded a binary, perhaps from a cache of its own.</source>
        <translation>アプリケーションはバイナリを読み込みました。独自のキャッシュからかもしれません。</translation>
    </message>
    <message>
        <source>Its source may have changed, or it took another path.</source>
        <translation>ソースが変更されたか、別の実行経路を通った可能性があります。</translation>
    </message>
    <message>
        <source>It points to memory that OpenCL did not allocate, whose size is unknown.</source>
        <translation>OpenCL が確保したものではない、サイズ不明のメモリを指しています。</translation>
    </message>
    <message>
        <source>What a pipe holds cannot be recorded.</source>
        <translation>パイプの内容は記録できません。</translation>
    </message>
    <message>
        <source>It is shared with a graphics interface, so the trace does not tell its size.</source>
        <translation>グラフィックス API と共有されているため、トレースからはサイズがわかりません。</translation>
    </message>
    <message>
        <source>It has a pointer inside it, which would be wrong in any other process.</source>
        <translation>内部にポインタを含んでおり、他のプロセスでは無効になります。</translation>
    </message>
    <message>
        <source>The trace does not describe the kernel of call %1.</source>
        <translation>トレースに呼び出し %1 のカーネルの情報がありません。</translation>
    </message>
    <message>
        <source>Argument %1 of %2 cannot be extracted. %3</source>
        <translation>%2 の引数 %1 は抽出できません。%3</translation>
    </message>
    <message>
        <source>The same program is built again</source>
        <translation>同じプログラムを再ビルドしている</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>ビルドは 1 回にして、プログラムとそのカーネルを保持してください。</translation>
    </message>
    <message>
        <source>clFinish waits for nothing that the host needs</source>
        <translation>ホストに不要な待機を clFinish で行っている</translation>
    </message>
    <message>
        <source>Calls of clFinish on an idle queue, or just before more commands for the same in-order queue: %1.</source>
        <translation>アイドル状態のキューに対する、または同じインオーダーキューへのコマンド追加の直前の clFinish 呼び出し: %1 回。</translation>
    </message>
    <message>
        <source>Leave them out. An in-order queue keeps the order, and a blocking read waits by itself.</source>
        <translation>これらは省いてください。インオーダーキューは順序を保ち、ブロッキング読み取りはそれ自体が待機します。</translation>
    </message>
    <message>
        <source>Transfers block the host needlessly</source>
        <translation>転送がホストを無駄にブロックしている</translation>
    </message>
    <message>
        <source>Pass CL_FALSE, and leave the host&apos;s memory alone until the next wait.</source>
        <translation>CL_FALSE を渡し、次の待機まではホストのメモリに触れないでください。</translation>
    </message>
    <message>
        <source>Memory is allocated in a loop</source>
        <translation>ループ内でメモリを確保している</translation>
    </message>
    <message>
        <source>Allocations of %1 after one of that size had been freed: %2.</source>
        <translation>同じサイズを解放した後の %1 の確保: %2 回。</translation>
    </message>
    <message>
        <source>Allocate once and reuse it. Most drivers also pay at the first use of new memory.</source>
        <translation>1 回だけ確保して再利用してください。多くのドライバでは、新しいメモリの初回使用時にも時間がかかります。</translation>
    </message>
    <message>
        <source>A local size is off the preferred multiple</source>
        <translation>ローカルサイズが推奨倍数に合っていない</translation>
    </message>
    <message>
        <source>%1 has work-groups of %2, and the device prefers a multiple of %3.</source>
        <translation>%1 のワークグループサイズは %2 ですが、このデバイスには %3 の倍数が適しています。</translation>
    </message>
    <message>
        <source>Choose such a multiple and round the global size up, or leave the local size to the driver.</source>
        <translation>その倍数を選んでグローバルサイズを切り上げるか、ローカルサイズをドライバに任せてください。</translation>
    </message>
    <message>
        <source>Too few work-groups for the device</source>
        <translation>デバイスに対してワークグループが少なすぎる</translation>
    </message>
    <message>
        <source>Use smaller work-groups, or give each work-item less to do and launch more of them.</source>
        <translation>ワークグループを小さくするか、ワークアイテムごとの処理を減らしてその数を増やしてください。</translation>
    </message>
    <message>
        <source>Many tiny launches</source>
        <translation>小さな起動が多い</translation>
    </message>
    <message>
        <source>Small launches of %1: %2. Each runs for %3, and costs %4 to make.</source>
        <translation>%1 の小さな起動: %2 回。1 回の実行時間は %3 で、起動には %4 かかります。</translation>
    </message>
    <message>
        <source>Do the work of many in one launch, with another dimension or a loop in the kernel.</source>
        <translation>次元を増やすかカーネル内でループして、複数回分の処理を 1 回の起動にまとめてください。</translation>
    </message>
    <message>
        <source>Unchanged data is uploaded again</source>
        <translation>変更のないデータを再転送している</translation>
    </message>
    <message>
        <source>Uploads of bytes that the device already had: %1, with %2 in all.</source>
        <translation>デバイスにすでにあるデータの転送: %1 回、合計 %2。</translation>
    </message>
    <message>
        <source>Upload once, and keep the buffer.</source>
        <translation>転送は 1 回にして、バッファを保持してください。</translation>
    </message>
    <message>
        <source>Many tiny transfers</source>
        <translation>小さな転送が多い</translation>
    </message>
    <message>
        <source>Small transfers that follow each other: %1, of %2 on average.</source>
        <translation>連続する小さな転送: %1 回、平均 %2。</translation>
    </message>
    <message>
        <source>Gather them on the host and move them at once, or use a rectangular transfer.</source>
        <translation>ホスト側でまとめて一度に転送するか、矩形転送を使ってください。</translation>
    </message>
    <message>
        <source>Transfers could overlap kernels</source>
        <translation>転送をカーネルと並行できる可能性がある</translation>
    </message>
    <message>
        <source>If the pieces are independent, move the next on a second queue, into a second buffer, while a kernel works on this one.</source>
        <translation>各部分が独立しているなら、カーネルが現在の部分を処理している間に、次の部分を別のキューで別のバッファへ転送してください。</translation>
    </message>
    <message>
        <source>Copies on a device that shares the host&apos;s memory</source>
        <translation>ホストとメモリを共有するデバイスでコピーしている</translation>
    </message>
    <message>
        <source>Create the buffers with CL_MEM_ALLOC_HOST_PTR, and map them instead.</source>
        <translation>CL_MEM_ALLOC_HOST_PTR でバッファを作成し、コピーの代わりにマップしてください。</translation>
    </message>
    <message>
        <source>The first is %1 bytes past a multiple of the %2 that the device asks for.</source>
        <translation>最初のものは、デバイスが求める %2 の倍数から %1 バイトずれています。</translation>
    </message>
    <message>
        <source>A host pointer is misaligned</source>
        <translation>ホストポインタのアライメントが合っていない</translation>
    </message>
    <message>
        <source>Misaligned pointers with CL_MEM_USE_HOST_PTR: %1.</source>
        <translation>CL_MEM_USE_HOST_PTR でアライメントが合っていないポインタ: %1 個。</translation>
    </message>
    <message>
        <source>Align the memory to 4096 bytes. Otherwise a driver may keep a copy, and move it at every map and launch.</source>
        <translation>メモリを 4096 バイト境界に揃えてください。そうしないと、ドライバがコピーを保持し、マップや起動のたびに転送することがあります。</translation>
    </message>
    <message>
        <source>It needs a start_time, and an end_time that is no earlier.</source>
        <translation>start_time と、それ以降の end_time が必要です。</translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1、ユニット %2</translation>
    </message>
    <message>
        <source>Transfers, queue %1</source>
        <translation>転送、キュー %1</translation>
    </message>
    <message>
        <source>This is not the profile.json of Intel&apos;s FPGA profiler: it lacks &quot;json_type&quot; or &quot;kernels&quot;.</source>
        <translation>Intel の FPGA プロファイラの profile.json ではありません。「json_type」または「kernels」がありません。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>ストール</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占有率</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>MB/s</source>
        <translation>MB/s</translation>
    </message>
    <message>
        <source>Mean depth</source>
        <translation>平均深さ</translation>
    </message>
    <message>
        <source>The application ended while the recording was paused.</source>
        <translation>記録の一時停止中にアプリケーションが終了しました。</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>起動 %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>呼び出し %1</translation>
    </message>
    <message>
        <source>Device idle</source>
        <translation>デバイスのアイドル</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Memory commands</source>
        <translation>メモリコマンド</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API 呼び出し</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Global / local size</source>
        <translation>グローバル / ローカル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最遅</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 の時点</translation>
    </message>
    <message>
        <source>These are the slowest %1.</source>
        <translation>最も遅い %1 件を表示しています。</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>ホストとデバイス</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>次: %1</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Potential saving</source>
        <translation>改善余地</translation>
    </message>
    <message>
        <source>FPGA source lines</source>
        <translation>FPGA ソース行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>グローバルサイズ</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>起動回数</translation>
    </message>
    <message>
        <source>Median before</source>
        <translation>中央値 (前)</translation>
    </message>
    <message>
        <source>Median after</source>
        <translation>中央値 (後)</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>合計 (前)</translation>
    </message>
    <message>
        <source>Total after</source>
        <translation>合計 (後)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>The profiler left no profile.json. The design must be built for a board with -Xsprofile; the emulator has no counters.</source>
        <translation>プロファイラが profile.json を出力しませんでした。デザインは -Xsprofile 付きでボード向けにビルドする必要があります。エミュレータにはカウンタがありません。</translation>
    </message>
    <message>
        <source>Kernels take the largest share: %1 of %2.</source>
        <translation>最も時間を占めるのはカーネルです: %2 のうち %1。</translation>
    </message>
    <message>
        <source>Transfers take the largest share: %1 of %2.</source>
        <translation>最も時間を占めるのは転送です: %2 のうち %1。</translation>
    </message>
    <message>
        <source>Builds take the largest share: %1 of %2.</source>
        <translation>最も時間を占めるのはビルドです: %2 のうち %1。</translation>
    </message>
    <message>
        <source>The largest share goes into OpenCL calls while the device is idle: %1 of %2.</source>
        <translation>最も時間を占めるのは、デバイスがアイドルの間の OpenCL 呼び出しです: %2 のうち %1。</translation>
    </message>
    <message>
        <source>The largest share goes into the host&apos;s own code: %1 of %2.</source>
        <translation>最も時間を占めるのはホスト自身のコードです: %2 のうち %1。</translation>
    </message>
    <message>
        <source>No kernel ran.</source>
        <translation>カーネルは実行されませんでした。</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Other OpenCL calls</source>
        <translation>その他の OpenCL 呼び出し</translation>
    </message>
    <message>
        <source>The host&apos;s own code</source>
        <translation>ホスト自身のコード</translation>
    </message>
    <message>
        <source>The host ran its own code for %1 of it.</source>
        <translation>この時間の %1 は、ホストが自身のコードを実行していました。</translation>
    </message>
    <message>
        <source>The host was in %1 for %2 of it.</source>
        <translation>この時間の %2 は、ホストが %1 を実行していました。</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>デバイス内</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Only before</source>
        <translation>変更前のみ</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>変更後のみ</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>明確な差なし</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>%1 倍高速</translation>
    </message>
    <message>
        <source>%1 times as slow</source>
        <translation>%1 倍低速</translation>
    </message>
    <message>
        <source>%1, but too few launches to be sure</source>
        <translation>%1 (起動回数が少なく不確実)</translation>
    </message>
    <message>
        <source>This part is empty, or does not lie within %1 of %2 bytes and %3 of %4.</source>
        <translation>この範囲は空か、%1 (%2 バイト) と %3 (%4 バイト) に収まっていません。</translation>
    </message>
    <message>
        <source>A sub-buffer needs a parent: a plain buffer or shared virtual memory that is listed before it.</source>
        <translation>サブバッファには親が必要です。親は、それより前に記載された通常のバッファか共有仮想メモリです。</translation>
    </message>
    <message>
        <source>There is none in this period.</source>
        <translation>この期間には該当するものがありません。</translation>
    </message>
    <message>
        <source>This appears when an analysis has run.</source>
        <translation>分析を実行すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>There is nothing to advise.</source>
        <translation>アドバイスはありません。</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>分析中…</translation>
    </message>
    <message>
        <source>Another analysis is still running.</source>
        <translation>別の分析がまだ実行中です。</translation>
    </message>
    <message>
        <source>Choose an earlier result, to compare the open one with it kernel by kernel.</source>
        <translation>以前の結果を選ぶと、開いている結果とカーネルごとに比較できます。</translation>
    </message>
    <message>
        <source>The new trace lacks the contents too: the application ended before the launch did, or they could not be copied.</source>
        <translation>新しいトレースにも内容がありません。起動の完了前にアプリケーションが終了したか、内容をコピーできませんでした。</translation>
    </message>
    <message>
        <source>The application ran with your edit.</source>
        <translation>アプリケーションは編集を反映して実行されました。</translation>
    </message>
    <message>
        <source>%1 was not simulated. %2</source>
        <translation>%1 はシミュレートされませんでした。%2</translation>
    </message>
    <message>
        <source>%1: all work-groups (%2, of size %3).</source>
        <translation>%1: 全ワークグループ (%2 個、サイズ %3)。</translation>
    </message>
    <message>
        <source>%1: only a sample of the work-groups (%2 of %3, of size %4), with the first and the last.</source>
        <translation>%1: 最初と最後を含む一部のワークグループのみ (%3 個中 %2 個、サイズ %4)。</translation>
    </message>
    <message>
        <source>an asynchronous copy</source>
        <translation>非同期コピー</translation>
    </message>
    <message>
        <source>work-item %1</source>
        <translation>ワークアイテム %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 の %1 行目</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1で %2 に書き込み</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1で %2 を読み取り</translation>
    </message>
    <message>
        <source>%1 writes through a pointer that is null, or far from any buffer</source>
        <translation>%1で、null またはどのバッファからも遠いポインタを通して書き込み</translation>
    </message>
    <message>
        <source>%1 reads through a pointer that is null, or far from any buffer</source>
        <translation>%1で、null またはどのバッファからも遠いポインタを通して読み取り</translation>
    </message>
    <message>
        <source>%1 at subscript %2, in an array of %3</source>
        <translation>%1 (添字 %2、配列の要素数は %3)</translation>
    </message>
    <message>
        <source>%1 holds %2 %3s</source>
        <translation>%1 の要素は %3 が %2 個</translation>
    </message>
    <message>
        <source>%1 holds %2 of type %3</source>
        <translation>%1 の要素は %3 型が %2 個</translation>
    </message>
    <message>
        <source>it comes from a function that returned none</source>
        <translation>値の出所は、値を返さなかった関数</translation>
    </message>
    <message>
        <source>it comes from %1, read on %2</source>
        <translation>値の出所は %1 (%2で読み取り)</translation>
    </message>
    <message>
        <source>data race: %1 in %2, and %3 in %4, with no barrier that orders them</source>
        <translation>データ競合: %1 (%2)、%3 (%4)。両者を順序付けるバリアがありません</translation>
    </message>
    <message>
        <source>%1 waits at the barrier on %2, while %3 of the same group waits at the one on %4</source>
        <translation>%1 は %2のバリアで待機していますが、同じグループの%3 は %4のバリアで待機しています</translation>
    </message>
    <message>
        <source>only %1 of a group&apos;s %2 work-items reach the barrier on %3; one of them is %4</source>
        <translation>グループのワークアイテム %2 個のうち、%3のバリアに到達するのは %1 個だけです。その 1 つは%4</translation>
    </message>
    <message>
        <source>%1, which the buffer&apos;s flags forbid</source>
        <translation>%1 (バッファのフラグで禁止されています)</translation>
    </message>
    <message>
        <source>%1 (times: %2)</source>
        <translation>%1 (%2 回)</translation>
    </message>
    <message>
        <source>the value is read here</source>
        <translation>値はここで読み取られます</translation>
    </message>
    <message>
        <source>the other side is here</source>
        <translation>もう一方はここです</translation>
    </message>
    <message>
        <source>The launch has no work-item %1. They go from %2 to %3.</source>
        <translation>この起動にワークアイテム %1 はありません。範囲は %2 から %3 です。</translation>
    </message>
    <message>
        <source>The check is incomplete.</source>
        <translation>検査は不完全です。</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>不具合は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No kernel wrote it last. %1 was filled, or partly copied, after any that did.</source>
        <translation>最後に書き込んだのはカーネルではありません。%1 は、どのカーネルの書き込みよりも後にフィルまたは部分コピーされました。</translation>
    </message>
    <message>
        <source>No work-item wrote it. It still has its initial value.</source>
        <translation>どのワークアイテムも書き込んでいません。初期値のままです。</translation>
    </message>
    <message>
        <source>The search ended at the first work-group that writes there, after %1 of %2.</source>
        <translation>そこに書き込む最初のワークグループで探索を終了しました (%2 個中 %1 個を探索)。</translation>
    </message>
    <message>
        <source>The condition on line %1 cannot be evaluated: %2</source>
        <translation>%1 行目の条件を評価できません: %2</translation>
    </message>
    <message>
        <source>Work-item %1 has just written it, on line %2.</source>
        <translation>ワークアイテム %1 が %2 行目で書き込んだ直後です。</translation>
    </message>
    <message>
        <source>Work-item %1 has finished.</source>
        <translation>ワークアイテム %1 は終了しました。</translation>
    </message>
    <message>
        <source>Work-item %1 waits at the barrier on line %2.</source>
        <translation>ワークアイテム %1 は %2 行目のバリアで待機しています。</translation>
    </message>
    <message>
        <source>Work-item %1 is at the breakpoint on line %2.</source>
        <translation>ワークアイテム %1 は %2 行目のブレークポイントで停止しています。</translation>
    </message>
    <message>
        <source>Work-item %1 is before line %2.</source>
        <translation>ワークアイテム %1 は %2 行目の直前にいます。</translation>
    </message>
    <message>
        <source>%1 has ended. Work-groups simulated: %2 of %3.</source>
        <translation>%1 は終了しました。シミュレートしたワークグループ: %3 個中 %2 個。</translation>
    </message>
    <message>
        <source>Work-item %1 reached no breakpoint. One with a condition stops any work-item.</source>
        <translation>ワークアイテム %1 はブレークポイントに到達しませんでした。条件付きなら、どのワークアイテムでも停止します。</translation>
    </message>
    <message>
        <source>The debugger is not running.</source>
        <translation>デバッガは実行されていません。</translation>
    </message>
    <message>
        <source>The chosen device is a simulator too.</source>
        <translation>選択したデバイスもシミュレータです。</translation>
    </message>
    <message>
        <source>%1 has no time on a real device. %2</source>
        <translation>%1 には実デバイスでの実行時間がありません。%2</translation>
    </message>
    <message>
        <source>The launch does not lead to line %1.</source>
        <translation>この起動は %1 行目に到達しません。</translation>
    </message>
    <message>
        <source>A probe takes a number or a vector, and the expression is neither.</source>
        <translation>プローブできるのは数値かベクトルですが、この式はどちらでもありません。</translation>
    </message>
    <message>
        <source>%1: every work-item of %2 has a value.</source>
        <translation>%1: %2 の全ワークアイテムに値があります。</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 work-items of %4 have a value. The others show 0.</source>
        <translation>%1: %4 のワークアイテム %3 個のうち %2 個に値があります。残りは 0 と表示されます。</translation>
    </message>
    <message>
        <source>The expression has another type on each device.</source>
        <translation>式の型がデバイスごとに異なります。</translation>
    </message>
    <message>
        <source>Both devices have the same values.</source>
        <translation>両方のデバイスで値は同じです。</translation>
    </message>
    <message>
        <source>The values are the same, but work-items come to the line more often on one device.</source>
        <translation>値は同じですが、一方のデバイスではワークアイテムがこの行を通る回数が多くなっています。</translation>
    </message>
    <message>
        <source>Work-items whose values differ: %1. The first is %2. Largest error: %3.</source>
        <translation>値が異なるワークアイテム: %1 個。最初は %2。最大誤差: %3。</translation>
    </message>
    <message>
        <source>Give an expression to probe, on one line.</source>
        <translation>プローブする式を 1 行で指定してください。</translation>
    </message>
    <message>
        <source>The simulator cannot run this: %1</source>
        <translation>シミュレータでは実行できません: %1</translation>
    </message>
    <message>
        <source>It needs the source, and this program is a binary.</source>
        <translation>ソースが必要ですが、このプログラムはバイナリです。</translation>
    </message>
    <message>
        <source>The project does not launch the kernel &quot;%1&quot;.</source>
        <translation>プロジェクトはカーネル「%1」を起動しません。</translation>
    </message>
    <message>
        <source>This needs Oclgrind and cldeck&apos;s plugin for it. Install the packages oclgrind, liboclgrind-dev and llvm-14-dev, and build cldeck again.</source>
        <translation>Oclgrind と、それ用の cldeck プラグインが必要です。パッケージ oclgrind、liboclgrind-dev、llvm-14-dev をインストールし、cldeck を再ビルドしてください。</translation>
    </message>
    <message>
        <source>It has no pipes.</source>
        <translation>パイプに対応していません。</translation>
    </message>
    <message>
        <source>The steps before this launch failed.</source>
        <translation>この起動より前のステップが失敗しました。</translation>
    </message>
    <message>
        <source>Oclgrind did not load cldeck&apos;s plugin.</source>
        <translation>Oclgrind は cldeck のプラグインを読み込みませんでした。</translation>
    </message>
    <message>
        <source>in another function</source>
        <translation>別の関数内</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot; here.</source>
        <translation>ここに変数「%1」はありません。</translation>
    </message>
    <message>
        <source>out of bounds: %1</source>
        <translation>範囲外: %1</translation>
    </message>
    <message>
        <source>A value of type %1 is not a number. Choose a part of it.</source>
        <translation>%1 型の値は数値ではありません。その一部を指定してください。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied here.</source>
        <translation>演算子 %1 はここでは使えません。</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>ゼロ除算</translation>
    </message>
    <message>
        <source>The type %1 has no member &quot;%2&quot;.</source>
        <translation>型 %1 にメンバー「%2」はありません。</translation>
    </message>
    <message>
        <source>A watch cannot call %1.</source>
        <translation>ウォッチ式から %1 は呼び出せません。</translation>
    </message>
    <message>
        <source>The space has more than %1 candidates.</source>
        <translation>探索空間の候補が %1 個を超えています。</translation>
    </message>
    <message>
        <source>The untuned run, which every candidate is to match, failed.</source>
        <translation>全候補の照合基準となる、チューニング前の実行が失敗しました。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正しい</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>ビルド失敗</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Each must match the untuned run, floats within %1.</source>
        <translation>各候補はチューニング前の実行と一致する必要があります (浮動小数点数の許容誤差: %1)。</translation>
    </message>
    <message>
        <source>Tried: %1 of %2. Failed: %3.</source>
        <translation>試行: %2 個中 %1 個。失敗: %3 個。</translation>
    </message>
    <message>
        <source>From an earlier search: %1.</source>
        <translation>以前の探索から: %1 個。</translation>
    </message>
    <message>
        <source>The time is up; tune again to go on.</source>
        <translation>時間切れです。続けるには再度チューニングしてください。</translation>
    </message>
    <message>
        <source>Time left: about %1 s.</source>
        <translation>残り時間: 約 %1 秒。</translation>
    </message>
    <message>
        <source>No candidate gave a correct result.</source>
        <translation>正しい結果を出した候補はありません。</translation>
    </message>
    <message>
        <source>Best: %1, in %2.</source>
        <translation>最良: %1、実行時間 %2。</translation>
    </message>
    <message>
        <source>Best so far: %1, in %2.</source>
        <translation>現時点の最良: %1、実行時間 %2。</translation>
    </message>
    <message>
        <source>A fresh round confirms it: %1× as fast as the baseline.</source>
        <translation>再測定で確認しました: 基準の %1 倍の速さです。</translation>
    </message>
    <message>
        <source>The name %1 must end in .json, .csv or .h.</source>
        <translation>名前 %1 の末尾は .json、.csv、.h のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Tunable matrix product</source>
        <translation>チューニング可能な行列積</translation>
    </message>
    <message>
        <source>Five defines for the tuner to choose</source>
        <translation>チューナーが値を選ぶ 5 つのマクロ定義</translation>
    </message>
    <message>
        <source>Faulty: out of bounds</source>
        <translation>不具合例: 範囲外アクセス</translation>
    </message>
    <message>
        <source>Check finds a write past the end</source>
        <translation>末尾を越える書き込みを検査で検出</translation>
    </message>
    <message>
        <source>Faulty: data race</source>
        <translation>不具合例: データ競合</translation>
    </message>
    <message>
        <source>Check finds a missing barrier</source>
        <translation>バリアの不足を検査で検出</translation>
    </message>
    <message>
        <source>Faulty: divergent barrier</source>
        <translation>不具合例: バリアのダイバージェンス</translation>
    </message>
    <message>
        <source>Check finds work-items that leave too early</source>
        <translation>バリアの前に抜けるワークアイテムを検査で検出</translation>
    </message>
    <message>
        <source>Only built-in types can be used here, and &quot;%1&quot; is none.</source>
        <translation>ここでは組み込み型しか使えません。「%1」は組み込み型ではありません。</translation>
    </message>
    <message>
        <source>Simulating %1. Work-groups so far: %2 of %3.</source>
        <translation>%1 をシミュレート中。処理済みのワークグループ: %3 個中 %2 個。</translation>
    </message>
    <message>
        <source>%1 before line %2.</source>
        <translation>%2 行目の直前の %1。</translation>
    </message>
    <message>
        <source>Measuring the device&apos;s peaks, once…</source>
        <translation>デバイスのピーク性能を測定中 (初回のみ)…</translation>
    </message>
    <message>
        <source>Stale: the source has been edited since.</source>
        <translation>古い内容です。その後ソースが編集されました。</translation>
    </message>
    <message>
        <source>The counts are simulated.</source>
        <translation>数値はシミュレーションによるものです。</translation>
    </message>
    <message>
        <source>A sweep needs a parameter, such as N, that the sizes depend on.</source>
        <translation>スイープには、サイズを決める N などのパラメータが必要です。</translation>
    </message>
    <message>
        <source>Tune again to go on.</source>
        <translation>続けるには再度チューニングしてください。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 は応答しています。</translation>
    </message>
    <message>
        <source>See that the target&apos;s settings are right, and that you can log in there by hand.</source>
        <translation>ターゲットの設定が正しいことと、手動でログインできることを確認してください。</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>ランク %1</translation>
    </message>
    <message>
        <source>Parts done: %1 of %2.</source>
        <translation>完了したパート: %1 / %2。</translation>
    </message>
    <message>
        <source>The Slurm job %1 waits: %2.</source>
        <translation>Slurm ジョブ %1 は待機中です: %2。</translation>
    </message>
    <message>
        <source>It ended without a result. See its log in %1.</source>
        <translation>結果を出さずに終了しました。%1 にあるログを確認してください。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>The login node&apos;s processor is %1, and this kind&apos;s is %2. What is compiled there with -march=native may be slow here, or not start.</source>
        <translation>ログインノードのプロセッサは %1 ですが、この種類のノードでは %2 です。ログインノードで -march=native を付けてコンパイルしたものは、ここでは遅くなるか、実行できないことがあります。</translation>
    </message>
    <message>
        <source>None of these nodes is up.</source>
        <translation>これらのノードはどれも稼働していません。</translation>
    </message>
    <message>
        <source>Mismatches: %1, the first at %2.</source>
        <translation>不一致の数: %1、最初の位置は %2。</translation>
    </message>
    <message>
        <source>Parts on this device: %1 of %2.</source>
        <translation>このデバイスでのパート: %1 / %2。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. The next request connects again.</source>
        <translation>%1 への接続が切れました。次の要求で再接続します。</translation>
    </message>
    <message>
        <source>This works only on this computer, and not on a target.</source>
        <translation>これはこのコンピュータでのみ動作し、ターゲットでは動作しません。</translation>
    </message>
    <message>
        <source>There is a target &quot;%1&quot; already.</source>
        <translation>ターゲット「%1」はすでに存在します。</translation>
    </message>
    <message>
        <source>the nodes are busy</source>
        <translation>ノードが使用中です</translation>
    </message>
    <message>
        <source>other jobs are ahead of it</source>
        <translation>先に待っているジョブがあります</translation>
    </message>
    <message>
        <source>its nodes are down or reserved</source>
        <translation>ノードが停止中か予約済みです</translation>
    </message>
    <message>
        <source>its partition is down</source>
        <translation>パーティションが停止中です</translation>
    </message>
    <message>
        <source>it is beyond a limit of the site: %1</source>
        <translation>サイトの制限を超えています: %1</translation>
    </message>
    <message>
        <source>it has not been scheduled yet</source>
        <translation>まだスケジュールされていません</translation>
    </message>
    <message>
        <source>The Slurm job %1 has reached its time limit.</source>
        <translation>Slurm ジョブ %1 は制限時間に達しました。</translation>
    </message>
    <message>
        <source>The Slurm job %1 was pre-empted.</source>
        <translation>Slurm ジョブ %1 はプリエンプトされました。</translation>
    </message>
    <message>
        <source>The node of the Slurm job %1 has failed.</source>
        <translation>Slurm ジョブ %1 のノードで障害が発生しました。</translation>
    </message>
    <message>
        <source>The Slurm job %1 ran out of memory.</source>
        <translation>Slurm ジョブ %1 でメモリが不足しました。</translation>
    </message>
    <message>
        <source>The Slurm job %1 was cancelled.</source>
        <translation>Slurm ジョブ %1 はキャンセルされました。</translation>
    </message>
    <message>
        <source>Slurm gave no allocation: %1</source>
        <translation>Slurm からリソースが割り当てられませんでした: %1</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;.</source>
        <translation>ターゲット「%1」はありません。</translation>
    </message>
    <message>
        <source>Copying %1…</source>
        <translation>%1 をコピー中…</translation>
    </message>
    <message>
        <source>%1 is a machine of the kind %2, and this cldeck has no %3 for it. Build one there and name its folder in the target, or put one into %4.</source>
        <translation>%1 は種類が %2 のマシンですが、この cldeck にはそれ用の %3 がありません。そのマシンでビルドしてフォルダをターゲットに指定するか、%4 に置いてください。</translation>
    </message>
    <message>
        <source>The C library of %1 is too old for cldeck&apos;s programs. Build them there, and name their folder in the target.</source>
        <translation>%1 の C ライブラリは、cldeck のプログラムには古すぎます。そのマシンでプログラムをビルドし、フォルダをターゲットに指定してください。</translation>
    </message>
    <message>
        <source>cldeck&apos;s program is for another architecture than that of %1.</source>
        <translation>cldeck のプログラムは、%1 とは異なるアーキテクチャ用です。</translation>
    </message>
    <message>
        <source>The allocation has been released.</source>
        <translation>リソースの割り当ては解放されました。</translation>
    </message>
    <message>
        <source>A command on %1 could not be started.</source>
        <translation>%1 でコマンドを開始できませんでした。</translation>
    </message>
    <message>
        <source>The set-up lines failed on %1.</source>
        <translation>%1 でセットアップコマンドが失敗しました。</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown or has changed. Connect once with ssh, and see what it says.</source>
        <translation>%1 のホスト鍵が不明か、変更されています。一度 ssh で接続し、表示される内容を確認してください。</translation>
    </message>
    <message>
        <source>%1 refused the login.</source>
        <translation>%1 がログインを拒否しました。</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 に接続できません。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Options for ssh</source>
        <translation>ssh のオプション</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>シリアル番号</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU 数</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Options for Slurm</source>
        <translation>Slurm のオプション</translation>
    </message>
    <message>
        <source>Release when idle, in seconds</source>
        <translation>解放までのアイドル時間 (秒)</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>セットアップコマンド</translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation>ラッパー</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>スクラッチフォルダ</translation>
    </message>
    <message>
        <source>A target needs a name that is not &quot;local&quot; and has no slash.</source>
        <translation>ターゲットには、「local」以外でスラッシュを含まない名前が必要です。</translation>
    </message>
    <message>
        <source>A target is a host, a Slurm cluster or a phone. Give one of them.</source>
        <translation>ターゲットはホスト、Slurm クラスター、スマートフォンのいずれかです。どれか 1 つを指定してください。</translation>
    </message>
    <message>
        <source>It must be one line.</source>
        <translation>1 行で指定してください。</translation>
    </message>
    <message>
        <source>The idle time must be a number of seconds.</source>
        <translation>アイドル時間は秒数で指定してください。</translation>
    </message>
    <message>
        <source>Slurm on this machine</source>
        <translation>このマシンの Slurm</translation>
    </message>
    <message>
        <source>Slurm on %1</source>
        <translation>%1 の Slurm</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>接続しました。</translation>
    </message>
    <message>
        <source>Not connected. Double-click it to connect.</source>
        <translation>未接続です。ダブルクリックすると接続します。</translation>
    </message>
    <message>
        <source>Surveying %1, with one short job for each kind of node…</source>
        <translation>ノードの種類ごとに短いジョブを 1 つ使って %1 を調査中…</translation>
    </message>
    <message>
        <source>%1. Nodes: %2. Time limit: %3.</source>
        <translation>%1。ノード数: %2。制限時間: %3。</translation>
    </message>
    <message>
        <source>adb sees no device.</source>
        <translation>adb からデバイスが見えません。</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>スレッド %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 {call|calls}</source>
        <translation>
            <numerusform>呼び出し %1 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One source is built %1 {time|times} with the same options and devices, first at call %2.</source>
        <translation>
            <numerusform>同じソースが同じオプションとデバイスで %1 回ビルドされています。最初は呼び出し %2 です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 large {transfer|transfers} between launches {takes|take} %2 and the kernels %3, but both run at once for only %4.</source>
        <translation>
            <numerusform>起動の間の大きな転送 %1 回に %2、カーネルに %3 かかっていますが、同時に動いているのは %4 だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 large {read or write moves|reads and writes move} %2 in all.</source>
        <translation>
            <numerusform>%1 回の大きな読み書きで合計 %2 を転送しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {event|events}</source>
        <translation>
            <numerusform>イベント %1 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {rank|ranks}. Calls, problems and advice are in each rank&apos;s own trace.</source>
        <translation>
            <numerusform>ランクは %1 個です。呼び出し、問題、アドバイスは各ランクのトレースにあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {finding|findings}.</source>
        <translation>
            <numerusform>%1 件検出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {candidate is|candidates are} too many to try, so the search is guided.</source>
        <translation>
            <numerusform>候補が %1 個あり、すべては試せないため、有望なものから探索します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {other ties|others tie} with it.</source>
        <translation>
            <numerusform>同等の候補がほかに %1 個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It reaches %1 GFLOPS, %2 of the measured fp32 peak.</source>
        <translation>%1 GFLOPS に達し、測定した fp32 ピーク性能の %2 に相当します。</translation>
    </message>
    <message>
        <source>It reaches %1 GFLOPS. Measure the device&apos;s peaks to compare.</source>
        <translation>%1 GFLOPS に達します。比較するには、デバイスのピーク性能を測定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {launch|launches}</source>
        <translation>
            <numerusform>起動 %1 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {problem was|problems were} found.</source>
        <translation>
            <numerusform>問題が %1 件見つかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {match|matches}</source>
        <translation>
            <numerusform>%1 件一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The build failed with %1 {error|errors}</source>
        <translation>
            <numerusform>ビルドに失敗しました (エラー %1 件)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {warning|warnings}</source>
        <translation>
            <numerusform>警告 %1 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {candidate|candidates}</source>
        <translation>
            <numerusform>候補 %1 個</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL call was recorded.</source>
        <translation>OpenCL の呼び出しは記録されていません。</translation>
    </message>
    <message>
        <source>Guards around a buffer</source>
        <translation>バッファ前後のガード</translation>
    </message>
    <message>
        <source>This command comes from a file, and was not recorded here: %1</source>
        <translation>このコマンドはファイルに由来し、ここで記録されたものではありません: %1</translation>
    </message>
    <message>
        <source>The encoding %1 has no backslash, which a source needs.</source>
        <translation>文字コード %1 には、ソースに必要なバックスラッシュがありません。</translation>
    </message>
    <message>
        <source>Line %1 holds a zero byte, so this is no text, or it is UTF-16 without a byte-order mark.</source>
        <translation>%1 行目にゼロバイトがあります。テキストではないか、バイトオーダーマークのない UTF-16 です。</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so a backslash on line %2 may be half of a character. Name the encoding, such as CP932, GBK or BIG5, with --encoding or the project&apos;s &quot;encoding&quot;. UTF-8 leaves the bytes as they are.</source>
        <translation>%1 行目が UTF-8 ではないため、%2 行目のバックスラッシュは文字の一部かもしれません。--encoding またはプロジェクトの &quot;encoding&quot; で、CP932、GBK、BIG5 などの文字コードを指定してください。UTF-8 を指定すると、バイト列はそのまま使われます。</translation>
    </message>
    <message>
        <source>%1 changed %2, which is CL_MEM_READ_ONLY. Another device may not let it.</source>
        <translation>%1 が CL_MEM_READ_ONLY の %2 を変更しました。別のデバイスでは許されない可能性があります。</translation>
    </message>
    <message>
        <source>The trace lacks what %1 held afterwards, so nothing is expected of it. A new recording has it.</source>
        <translation>実行後の %1 の内容がトレースにないため、期待値は設定されません。再記録すると得られます。</translation>
    </message>
    <message>
        <source>No change was recorded, so a kernel that does nothing would meet the expectations too.</source>
        <translation>変更が記録されていないため、何もしないカーネルでも期待値と一致します。</translation>
    </message>
    <message>
        <source>Not verified: %1</source>
        <translation>未検証: %1</translation>
    </message>
    <message>
        <source>some launches of %1 ran from a binary, without the edit.</source>
        <translation>%1 の起動の一部は、編集を反映せずにバイナリから実行されました。</translation>
    </message>
    <message>
        <source>The application&apos;s own options are not known. Extract the launch again.</source>
        <translation>アプリケーション自身のオプションが不明です。起動をもう一度抽出してください。</translation>
    </message>
    <message>
        <source>%1 is no source of the application&apos;s, so what it changes cannot be put back.</source>
        <translation>%1 はアプリケーションのソースではないため、それによる変更は反映できません。</translation>
    </message>
    <message>
        <source>the two runs made different launches.</source>
        <translation>2 回の実行で、行われた起動が異なります。</translation>
    </message>
    <message>
        <source>a trace lacks the contents of memory for launch %1.</source>
        <translation>起動 %1 のメモリの内容がないトレースがあります。</translation>
    </message>
    <message>
        <source>The results differ. %1</source>
        <translation>結果が異なります。%1</translation>
    </message>
    <message numerus="yes">
        <source>The results are identical, over %1 {launch|launches}.</source>
        <translation>
            <numerusform>%1 回の起動で、結果は同一です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The results are within the tolerance, over %1 {launch|launches}. Largest error: %2.</source>
        <translation>
            <numerusform>%1 回の起動で、結果は許容誤差内です。最大誤差: %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>After launch %1, of %2: %3</source>
        <translation>起動 %1 (%2) の後: %3</translation>
    </message>
    <message>
        <source>the results differ, but so does the data that the application gave the device.</source>
        <translation>結果は異なりますが、アプリケーションがデバイスに渡したデータも異なります。</translation>
    </message>
    <message>
        <source>the results of %1 differ from run to run, without any edit.</source>
        <translation>%1 の結果は、編集しなくても実行ごとに異なります。</translation>
    </message>
    <message>
        <source>comparing results takes two traces with the contents of memory.</source>
        <translation>結果の比較には、メモリの内容を含むトレースが 2 つ必要です。</translation>
    </message>
    <message>
        <source>If this row names the columns, set the variable&apos;s &quot;header&quot; to true.</source>
        <translation>この行が列名なら、変数の &quot;header&quot; を true にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. If the rows above it are titles, put an empty row below them, or give the variable a count.</source>
        <translation>「%1」は数値ではありません。上の行がタイトルなら、その下に空行を入れるか、変数に要素数を指定してください。</translation>
    </message>
    <message>
        <source>This row or the shorter one above it could be the header. Put an empty row below a title, or give the variable a count.</source>
        <translation>この行と、その上の短い行のどちらもヘッダーと解釈できます。タイトルの下に空行を入れるか、変数に要素数を指定してください。</translation>
    </message>
    <message>
        <source>This row could be data or the names of the columns. Set the variable&apos;s &quot;header&quot; to true or false, or give it a count.</source>
        <translation>この行はデータとも列名とも解釈できます。変数の &quot;header&quot; を true か false にするか、要素数を指定してください。</translation>
    </message>
    <message>
        <source>The row is empty. Fill in its values or remove it, or give the variable a count.</source>
        <translation>この行は空です。値を入力するか、行を削除するか、変数に要素数を指定してください。</translation>
    </message>
    <message>
        <source>The first column has no name, and could be data or an index. Name or remove it, or give the variable a count.</source>
        <translation>最初の列に名前がなく、データともインデックスとも解釈できます。名前を付けるか、列を削除するか、変数に要素数を指定してください。</translation>
    </message>
    <message>
        <source>JSON must be saved as UTF-8</source>
        <translation>JSON は UTF-8 で保存する必要があります</translation>
    </message>
    <message>
        <source>Only a CSV file has a header.</source>
        <translation>ヘッダーがあるのは CSV ファイルだけです。</translation>
    </message>
    <message>
        <source>uninitialized values in unions</source>
        <translation>共用体内の未初期化の値</translation>
    </message>
    <message>
        <source>data races on an argument that is const and yet written</source>
        <translation>const なのに書き込まれる引数でのデータ競合</translation>
    </message>
    <message>
        <source>data races on program-scope variables, and the values that earlier launches leave in them</source>
        <translation>プログラムスコープ変数でのデータ競合と、以前の起動がそこに残す値</translation>
    </message>
    <message>
        <source>whether each access to a buffer that arguments share stays within its own argument</source>
        <translation>複数の引数が共有するバッファへの各アクセスが、その引数の範囲内に収まるかどうか</translation>
    </message>
    <message>
        <source>In all iterations of its loop (%1).</source>
        <translation>ループのすべての反復 (%1 回) が対象です。</translation>
    </message>
    <message>
        <source>Only in the first iterations of its loop (%1 of %2).</source>
        <translation>ループの最初の反復 (%2 回中 %1 回) だけが対象です。</translation>
    </message>
    <message>
        <source>The next was not simulated. %1</source>
        <translation>次の反復はシミュレートされませんでした。%1</translation>
    </message>
    <message>
        <source>Not covered: %1.</source>
        <translation>検査対象外: %1。</translation>
    </message>
    <message>
        <source>The driver did not report it.</source>
        <translation>ドライバから報告されませんでした。</translation>
    </message>
    <message>
        <source>A macro hides the kernel&apos;s definition.</source>
        <translation>カーネルの定義がマクロに隠されています。</translation>
    </message>
    <message>
        <source>The copy of the kernel that reports it has other limits.</source>
        <translation>それを報告するカーネルのコピーは、制限値が異なります。</translation>
    </message>
    <message>
        <source>%1 and %2 of the same group wait at the barrier on %3, but in different calls or iterations</source>
        <translation>同じグループの%1 と%2 は %3のバリアで待機していますが、呼び出しまたは反復が異なります</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>ループの %1 回目</translation>
    </message>
    <message>
        <source>Nothing was found in the part that was checked. The rest is unchecked.</source>
        <translation>検査した範囲では何も見つかりませんでした。残りは未検査です。</translation>
    </message>
    <message>
        <source>No fault was found in %1. The other kernels are unchecked.</source>
        <translation>%1 に不具合は見つかりませんでした。他のカーネルは未検査です。</translation>
    </message>
    <message>
        <source>what the option %1 changes, since the simulator does not take it</source>
        <translation>オプション %1 による変化 (シミュレータが受け付けないため)</translation>
    </message>
    <message>
        <source>code that the device&apos;s macros select in a file that a macro includes</source>
        <translation>マクロでインクルードされるファイル内で、デバイスのマクロが選択するコード</translation>
    </message>
    <message>
        <source>the code that the device&apos;s macros select (%1), for which the simulator&apos;s own stand in (%2)</source>
        <translation>デバイスのマクロ (%1) が選択するコード。シミュレータ自身のマクロで代用しています (%2)</translation>
    </message>
    <message>
        <source>It is %1, and the simulator makes uneven work-groups only for OpenCL C 2.0.</source>
        <translation>サイズは %1 ですが、シミュレータが不均一なワークグループを作るのは OpenCL C 2.0 の場合だけです。</translation>
    </message>
    <message>
        <source>the local size that the driver chooses (%1)</source>
        <translation>ドライバが選ぶローカルサイズ (%1)</translation>
    </message>
    <message>
        <source>The project has changed. Check it again.</source>
        <translation>プロジェクトが変更されました。もう一度検査してください。</translation>
    </message>
    <message>
        <source>The project or its source has changed since the search, so this candidate is not verified for it. Tune again.</source>
        <translation>探索後にプロジェクトまたはソースが変更されたため、この候補は現在の内容では未検証です。もう一度チューニングしてください。</translation>
    </message>
    <message>
        <source>The winner would be verified with other parameters, options or tolerances than the project has. Put those into the project first.</source>
        <translation>最良の候補が、プロジェクトとは異なるパラメータ、オプション、または許容誤差で検証されることになります。先にそれらをプロジェクトに設定してください。</translation>
    </message>
    <message>
        <source>The winner changes a size, a parameter or the source, which all configurations share, and it is verified for %1 alone.</source>
        <translation>最良の候補は、すべての構成が共有するサイズ、パラメータ、またはソースを変更しますが、%1 でしか検証されていません。</translation>
    </message>
    <message>
        <source>The source defines %1 with parameters, so it cannot be tuned.</source>
        <translation>ソースで %1 がパラメータ付きで定義されているため、チューニングできません。</translation>
    </message>
    <message>
        <source>Neither the program nor the project uses the name %1.</source>
        <translation>名前 %1 は、プログラムでもプロジェクトでも使われていません。</translation>
    </message>
    <message>
        <source>On other data: %1</source>
        <translation>別のデータの場合: %1</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Each must meet the expectations, and otherwise match the reference run, floats within %1.</source>
        <translation>各候補は期待値を満たし、それ以外は参照用の実行と一致する必要があります (浮動小数点数の許容誤差: %1)。</translation>
    </message>
    <message>
        <source>It is verified on other data too.</source>
        <translation>別のデータでも検証されます。</translation>
    </message>
    <message>
        <source>Scratch variables are not verified: %1.</source>
        <translation>作業用変数は検証されません: %1。</translation>
    </message>
    <message>
        <source>The results are not saved for a later search.</source>
        <translation>結果は、今後の探索用には保存されません。</translation>
    </message>
    <message>
        <source>No candidate could be verified.</source>
        <translation>検証できた候補はありません。</translation>
    </message>
    <message>
        <source>Nothing that is verified beats the project as it is.</source>
        <translation>検証済みの候補に、現状のプロジェクトを上回るものはありません。</translation>
    </message>
    <message>
        <source>%1 has another size than in the reference run, so the two cannot be compared.</source>
        <translation>%1 のサイズが参照用の実行と異なるため、比較できません。</translation>
    </message>
    <message>
        <source>Not verified: the launches change too little to compare. Give them other inputs.</source>
        <translation>未検証: 起動による変更が少なすぎて比較できません。別の入力を与えてください。</translation>
    </message>
    <message>
        <source>%1 has been edited since it was exported.</source>
        <translation>%1 はエクスポート後に編集されています。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs.</source>
        <translation>%1 は入力の 1 つです。</translation>
    </message>
    <message>
        <source>%1 is a trace.</source>
        <translation>%1 はトレースです。</translation>
    </message>
    <message>
        <source>%1 is a project.</source>
        <translation>%1 はプロジェクトです。</translation>
    </message>
    <message>
        <source>%1 is a source file.</source>
        <translation>%1 はソースファイルです。</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 は空ではありません。</translation>
    </message>
    <message>
        <source>%1 is not from an earlier export.</source>
        <translation>%1 は以前のエクスポートによるものではありません。</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; wrote before the start of its argument &quot;%2&quot;: to element %3 of the variable &quot;%4&quot;.</source>
        <translation>カーネル「%1」が引数「%2」の先頭より前に書き込みました: 書き込み先は変数「%4」の要素 %3 です。</translation>
    </message>
    <message>
        <source>no gain: the result is wrong</source>
        <translation>改善なし: 結果が誤っています</translation>
    </message>
    <message>
        <source>result not verified, %1× the time</source>
        <translation>結果は未検証、時間は %1 倍</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>the rounding that suits their type and magnitude</source>
        <translation>型と大きさに応じた丸め誤差</translation>
    </message>
    <message>
        <source>%1 is not verified: it met its expectation before the run too.</source>
        <translation>%1 は未検証です。実行前から期待値と一致していました。</translation>
    </message>
    <message>
        <source>If you trust %1, say so with --trust or in the window.</source>
        <translation>%1 を信頼する場合は、--trust またはウィンドウでその旨を指定してください。</translation>
    </message>
    <message>
        <source>These compiler options are not known to be harmless, and could run code or write files: %1</source>
        <translation>次のコンパイラオプションは無害と確認されておらず、コードの実行やファイルの書き込みを行う可能性があります: %1</translation>
    </message>
    <message>
        <source>%1 is a device&apos;s binary, and loading it can run its code.</source>
        <translation>%1 はデバイスのバイナリで、読み込むとそのコードが実行される可能性があります。</translation>
    </message>
    <message>
        <source>This file is not UTF-8.</source>
        <translation>このファイルは UTF-8 ではありません。</translation>
    </message>
    <message>
        <source>Select the file&apos;s encoding to edit it.</source>
        <translation>編集するには、ファイルの文字コードを選択してください。</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>ファイルの置き換え</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>置き換えますか？</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>For floats, such as %1. Without one, it follows their type and magnitude.</source>
        <translation>浮動小数点数用です (例: %1)。指定しない場合は、型と大きさに応じて決まります。</translation>
    </message>
    <message>
        <source>This driver loads a program to give its code, which could run a part of this one.</source>
        <translation>このドライバはコードを返す際にプログラムを読み込むため、このプログラムの一部が実行される可能性があります。</translation>
    </message>
    <message>
        <source>launch %1 may write through pointers in memory, which a trace does not follow.</source>
        <translation>起動 %1 はメモリ内のポインタ経由で書き込む可能性がありますが、トレースはそれを追跡しません。</translation>
    </message>
    <message>
        <source>Its input comes from a launch with a fault.</source>
        <translation>入力が、不具合のある起動に由来します。</translation>
    </message>
    <message>
        <source>Give it an expectation, or name it in the tuning space as a scratch variable.</source>
        <translation>期待値を設定するか、チューニング空間で作業用変数に指定してください。</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot; here.</source>
        <translation>このマシンにはデバイス「%1」がありません。</translation>
    </message>
    <message>
        <source>Out-of-bounds and missing writes were not looked for: %1</source>
        <translation>範囲外の書き込みと書き込み漏れは調べていません: %1</translation>
    </message>
    <message>
        <source>Unlike the original, the edit goes out of bounds when it runs alone. %1</source>
        <translation>元のコードと異なり、編集したコードは単独で実行すると範囲外にアクセスします。%1</translation>
    </message>
    <message>
        <source>the edit leaves a part of %1 unwritten, which held the answer by chance.</source>
        <translation>編集したコードは %1 の一部に書き込んでいません。そこには偶然、正しい値が入っていました。</translation>
    </message>
    <message>
        <source>%1 holds the same elements in another order, as atomic operations may leave them.</source>
        <translation>%1 には同じ要素が別の順序で入っています。アトミック操作ではこうなることがあります。</translation>
    </message>
    <message>
        <source>With other contents in %1: %2 Give it contents that vary, or name it in the tuning space as a scratch variable.</source>
        <translation>%1 の内容を変えた場合: %2 一様でない内容を設定するか、チューニング空間で作業用変数に指定してください。</translation>
    </message>
    <message>
        <source>Rounding may explain that much. Give a tolerance with abs.</source>
        <translation>この程度の差は丸めで生じることがあります。abs で許容誤差を指定してください。</translation>
    </message>
    <message>
        <source>cldeck met an internal error: %1</source>
        <translation>cldeck で内部エラーが発生しました: %1</translation>
    </message>
    <message>
        <source>%1 printed more than %2.</source>
        <translation>%1 の出力が %2 を超えました。</translation>
    </message>
    <message>
        <source>Running on %1…</source>
        <translation>%1 で実行中…</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation>ホスト→デバイス</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation>デバイス→ホスト</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translation>ホスト→デバイス (ピン留めメモリ)</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translation>デバイス→ホスト (ピン留めメモリ)</translation>
    </message>
    <message>
        <source>The results diverge at step %1: %2.</source>
        <translation>結果はステップ %1 で分かれます: %2。</translation>
    </message>
    <message>
        <source>The results diverge at step %1, in iteration %3 of its loop: %2.</source>
        <translation>結果はステップ %1 (ループの %3 回目) で分かれます: %2。</translation>
    </message>
    <message>
        <source>Analysing call %1 of %2…</source>
        <translation>呼び出しを分析中 (%1 / %2)…</translation>
    </message>
    <message>
        <source>Reading the trace. Calls so far: %1.</source>
        <translation>トレースを読み込み中。これまでの呼び出し数: %1。</translation>
    </message>
    <message>
        <source>Timing %1 = %2 on %3…</source>
        <translation>%3 で %1 = %2 を計測中…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Linking…</source>
        <translation>リンク中…</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>ビルド中…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>抽出中…</translation>
    </message>
    <message>
        <source>The trace lacks the contents of memory for this.</source>
        <translation>これに必要なメモリの内容がトレースにありません。</translation>
    </message>
    <message>
        <source>Peaks measured: %1 of %2.</source>
        <translation>測定済みのピーク性能: %1 / %2。</translation>
    </message>
    <message>
        <source>The build failed on %1.</source>
        <translation>%1 でビルドに失敗しました。</translation>
    </message>
    <message>
        <source>Timing…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>シミュレーション中…</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>チューニング中…</translation>
    </message>
    <message>
        <source>Recording it again runs: %1</source>
        <translation>再記録すると次のコマンドが実行されます: %1</translation>
    </message>
    <message>
        <source>Faulty: uninitialized value</source>
        <translation>不具合例: 未初期化の値</translation>
    </message>
    <message>
        <source>There is no report yet. Build, run or analyse something first.</source>
        <translation>レポートはまだありません。先にビルド、実行、または分析を行ってください。</translation>
    </message>
    <message>
        <source>Profiling…</source>
        <translation>プロファイル中…</translation>
    </message>
    <message>
        <source>Waiting for a device…</source>
        <translation>デバイスを待機中…</translation>
    </message>
    <message>
        <source>%1 holds no kernel, neither as code nor in a string.</source>
        <translation>%1 には、コードとしても文字列の中にもカーネルがありません。</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s strings with kernels, by --string or by &quot;strings&quot; in a project:</source>
        <translation>ファイル内のカーネルを含む文字列から 1 つを、--string またはプロジェクトの &quot;strings&quot; で選んでください:</translation>
    </message>
    <message>
        <source>%1, at line %2: %3</source>
        <translation>%1 (%2 行目): %3</translation>
    </message>
    <message>
        <source>%1: This change cannot be written into the string. Make it by hand: %2</source>
        <translation>%1: この変更は文字列に書き込めません。手動で変更してください: %2</translation>
    </message>
    <message>
        <source>No platform was found in this text. Use the output of clinfo.</source>
        <translation>このテキストにはプラットフォームが見つかりません。clinfo の出力を使用してください。</translation>
    </message>
    <message>
        <source>%1 bits (%2)</source>
        <translation>%1 ビット (%2)</translation>
    </message>
    <message>
        <source>There is no name here that this program declares.</source>
        <translation>この位置には、このプログラムで宣言された名前がありません。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is in use there already.</source>
        <translation>名前「%1」はそのスコープですでに使われています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is also used where it cannot be edited safely, so nothing was renamed.</source>
        <translation>「%1」は安全に編集できない箇所でも使われているため、名前を変更しませんでした。</translation>
    </message>
    <message>
        <source>Only OpenCL C is formatted, and this file has it inside strings.</source>
        <translation>整形できるのは OpenCL C だけですが、このファイルでは OpenCL C が文字列の中にあります。</translation>
    </message>
    <message>
        <source>%1: This format is only read. Use one of %2.</source>
        <translation>%1: この形式は読み込みにのみ対応しています。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>This is not a valid %1 file: %2.</source>
        <translation>有効な %1 ファイルではありません: %2。</translation>
    </message>
    <message>
        <source>it holds no array</source>
        <translation>配列が含まれていません</translation>
    </message>
    <message>
        <source>Name one of the file&apos;s arrays, with &quot;array&quot; or as in &quot;x.npz, NAME&quot;: %1</source>
        <translation>ファイル内の配列を 1 つ、&quot;array&quot; または「x.npz, NAME」の形式で指定してください: %1</translation>
    </message>
    <message>
        <source>its header cannot be read</source>
        <translation>ヘッダーを読み取れません</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>チェックサムが一致しません</translation>
    </message>
    <message>
        <source>its size is not that of its header</source>
        <translation>サイズがヘッダーの記載と異なります</translation>
    </message>
    <message>
        <source>Only an .npz file has named arrays.</source>
        <translation>名前付きの配列があるのは .npz ファイルだけです。</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>ピクセルをデコードできません</translation>
    </message>
    <message>
        <source>The file has several pages. Save the one that is meant, or all as an .npy file.</source>
        <translation>ファイルに複数のページがあります。目的のページだけを保存するか、全ページを .npy ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>Every launch is switched off.</source>
        <translation>すべての起動が無効になっています。</translation>
    </message>
    <message>
        <source>Same results as run %1.</source>
        <translation>結果は実行 %1 と同じです。</translation>
    </message>
    <message>
        <source>The launch changed nothing.</source>
        <translation>この起動では何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Its arguments are guessed, and the kernel may have returned early. Check its sizes, flags and inputs.</source>
        <translation>引数は推測によるもので、カーネルが途中で return した可能性があります。サイズ、フラグ、入力を確認してください。</translation>
    </message>
    <message>
        <source>NaN or infinite values in %1: %2 (before the run: %3).</source>
        <translation>%1 に NaN または無限大の値が %2 個あります (実行前は %3 個)。</translation>
    </message>
    <message>
        <source>Guessed inputs may be outside what the kernel takes. Load real data, or set the arguments.</source>
        <translation>推測した入力が、カーネルの想定する範囲を外れている可能性があります。実際のデータを読み込むか、引数を設定してください。</translation>
    </message>
    <message>
        <source>&quot;Who Wrote This?&quot; in the Data panel stops at the line that made one.</source>
        <translation>「データ」パネルの「書き込み元を探す」を使うと、その値を書き込んだ行で停止します。</translation>
    </message>
    <message>
        <source>%1 takes only %2.</source>
        <translation>%1 の実行時間はわずか %2 です。</translation>
    </message>
    <message>
        <source>Much of that is the cost of any launch. Use a larger size before you compare times.</source>
        <translation>その多くは、どの起動にもかかるオーバーヘッドです。時間を比較する前に、サイズを大きくしてください。</translation>
    </message>
    <message>
        <source>The time of %1 is uncertain: between %2 and %3.</source>
        <translation>%1 の実行時間は不確かです (%2～%3)。</translation>
    </message>
    <message>
        <source>Close other work on the device, or set more repeats in the settings.</source>
        <translation>デバイス上の他の処理を終了するか、「設定」で計測回数を増やしてください。</translation>
    </message>
    <message>
        <source>other sizes, %1× the time</source>
        <translation>サイズが異なり、時間は %1 倍</translation>
    </message>
    <message>
        <source>This file defines names that are missing. List it before the source, in the project&apos;s sources.</source>
        <translation>未定義の名前がこのファイルで定義されています。プロジェクトのソース一覧で、このファイルを対象のソースより前に置いてください。</translation>
    </message>
    <message>
        <source>%1 has no build of any kernel of this source.</source>
        <translation>%1 には、このソースのどのカーネルのビルドも含まれていません。</translation>
    </message>
    <message>
        <source>Take Build Options from a Trace…</source>
        <translation>トレースからビルドオプションを取り込む…</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>トレースを読み込み中…</translation>
    </message>
    <message>
        <source>The application built these kernels without any option.</source>
        <translation>アプリケーションはこれらのカーネルをオプションなしでビルドしました。</translation>
    </message>
    <message>
        <source>&quot;Check for Faults&quot; finds the line.</source>
        <translation>「不具合を検査」で該当する行を特定できます。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>計測値</translation>
    </message>
    <message numerus="yes">
        <source>Pipeline of %1 {step|steps}</source>
        <translation>
            <numerusform>パイプライン (%1 段)</numerusform>
        </translation>
    </message>
    <message>
        <source>No target is a Slurm cluster. Add one under Devices ▸ Targets.</source>
        <translation>Slurm クラスターのターゲットがありません。「デバイス ▸ ターゲット」で追加してください。</translation>
    </message>
    <message>
        <source>This source uses names that are defined in these files: %1</source>
        <translation>このソースは、他のファイルで定義された名前を使っています。定義元: %1</translation>
    </message>
    <message>
        <source>%1 is not a Slurm cluster.</source>
        <translation>%1 は Slurm クラスターではありません。</translation>
    </message>
    <message>
        <source>%1 is not an object file. Compile its source to SPIR first.</source>
        <translation>%1 はオブジェクトファイルではありません。先にソースを SPIR にコンパイルしてください。</translation>
    </message>
    <message>
        <source>Supported since</source>
        <translation>対応開始バージョン</translation>
    </message>
    <message>
        <source>uninitialized</source>
        <translation>未初期化</translation>
    </message>
    <message>
        <source>%1 branches on an uninitialized value</source>
        <translation>%1で未初期化の値により分岐</translation>
    </message>
    <message>
        <source>%1 takes an address from an uninitialized value</source>
        <translation>%1で未初期化の値をアドレスに使用</translation>
    </message>
    <message>
        <source>%1 writes an uninitialized value</source>
        <translation>%1で未初期化の値を書き込み</translation>
    </message>
    <message>
        <source>%1 is not a source of this program.</source>
        <translation>%1 はこのプログラムのソースではありません。</translation>
    </message>
    <message>
        <source>Offset in the parent&apos;s elements</source>
        <translation>オフセット (親の要素単位)</translation>
    </message>
    <message>
        <source>Capacity in packets</source>
        <translation>容量 (パケット数)</translation>
    </message>
    <message>
        <source>Folder of cldeck on the target</source>
        <translation>ターゲット上の cldeck フォルダ</translation>
    </message>
    <message>
        <source>different inputs</source>
        <translation>入力が異なる</translation>
    </message>
    <message>
        <source>Run %1 had different inputs or sizes.</source>
        <translation>実行 %1 とは入力またはサイズが異なります。</translation>
    </message>
    <message>
        <source>Results differ from run %1.</source>
        <translation>結果が実行 %1 と異なります。</translation>
    </message>
    <message>
        <source>Timing and origin</source>
        <translation>時間と呼び出し元</translation>
    </message>
    <message>
        <source>Completion observed at</source>
        <translation>完了確認時刻</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a valid object.</source>
        <translation>%1 は %2 で、有効なオブジェクトではありません。</translation>
    </message>
    <message>
        <source>%1 was created with %2.</source>
        <translation>%1 は %2 を指定して作成されています。</translation>
    </message>
    <message>
        <source>%1, created at call %2, is never released. References left: %3</source>
        <translation>呼び出し %2 で作成された %1 は解放されていません。残りの参照数: %3</translation>
    </message>
    <message>
        <source>Created by</source>
        <translation>作成した呼び出し</translation>
    </message>
    <message>
        <source>No completion observed</source>
        <translation>完了未確認</translation>
    </message>
    <message>
        <source>Maximum depth</source>
        <translation>最大深さ</translation>
    </message>
    <message>
        <source>A device&apos;s timestamps are invalid, so each of its commands is shown until its completion was observed.</source>
        <translation>デバイスのタイムスタンプが無効なため、そのデバイスの各コマンドは完了が確認された時点までの長さで表示されます。</translation>
    </message>
    <message>
        <source>Transfers overlapping kernels</source>
        <translation>カーネルと並行した転送</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>推奨される対策</translation>
    </message>
    <message>
        <source>The top kernel is %1, with %2.</source>
        <translation>最も時間がかかったカーネルは %1 (%2) です。</translation>
    </message>
    <message>
        <source>The remaining candidates are unlikely to be faster.</source>
        <translation>残りの候補がこれより速い見込みはほとんどありません。</translation>
    </message>
    <message>
        <source>Check finds a sum that is never initialized</source>
        <translation>合計用の変数の初期化漏れを検査で検出</translation>
    </message>
    <message>
        <source>At call %1: %2 allocated, %3 host to device, %4 device to host</source>
        <translation>呼び出し %1 の時点: 確保 %2、ホスト→デバイス %3、デバイス→ホスト %4</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>nothing was edited</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>not confirmed, %1× the time</source>
        <translation>未確認、時間は %1 倍</translation>
    </message>
    <message>
        <source>The macro %1 uses &quot;%2&quot;, so nothing was renamed.</source>
        <translation>マクロ %1 が「%2」を使っているため、名前は変更しませんでした。</translation>
    </message>
    <message>
        <source>The new name would cause an error, so nothing was renamed: %1</source>
        <translation>新しい名前ではエラーになるため、名前は変更しませんでした: %1</translation>
    </message>
    <message>
        <source>The picture is neither grey nor RGB, and converting it would lose precision. Save it without compression, or as an .npy file.</source>
        <translation>この画像はグレーでも RGB でもなく、変換すると精度が失われます。圧縮なし、または .npy ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>The host program adds to this string or changes it, so it may build another text. To get that text, record the program and extract the launch.</source>
        <translation>ホストプログラムがこの文字列に追加や変更をしているため、実際にビルドされるテキストは異なる可能性があります。そのテキストを得るには、プログラムを記録して起動を抽出してください。</translation>
    </message>
    <message>
        <source>Both were timed again, interleaved.</source>
        <translation>両方を交互に再計測しました。</translation>
    </message>
    <message>
        <source>The loader is %1.</source>
        <translation>ローダーは %1 です。</translation>
    </message>
    <message>
        <source>The tuned defines give the kernels&apos; types more than %1 forms.</source>
        <translation>チューニングするマクロにより、カーネルの型が %1 通りを超えます。</translation>
    </message>
    <message>
        <source>The job has no types for this device and these defines. Name a folder with cldeck-lsp in the target.</source>
        <translation>このデバイスとマクロに対応する型情報がジョブにありません。cldeck-lsp のあるフォルダーをターゲットに指定してください。</translation>
    </message>
    <message>
        <source>%1 has Slurm %2, and working on a node takes 22.05 or later. Batch jobs work.</source>
        <translation>%1 の Slurm は %2 です。ノード上での作業には 22.05 以降が必要です。バッチジョブは使えます。</translation>
    </message>
    <message>
        <source>With OpenSSH %1, cldeck cannot ask for a password or a code. Use a key that needs none or is in an agent, or OpenSSH 8.4 or later.</source>
        <translation>OpenSSH %1 では、cldeck はパスワードやコードを尋ねられません。それらが不要な鍵かエージェントに登録した鍵、または OpenSSH 8.4 以降を使ってください。</translation>
    </message>
    <message>
        <source>Problems that such calls could explain are not looked for: missing dependencies, unset arguments, uninitialized memory and accepted uses after a release.</source>
        <translation>それらの呼び出しで説明がつく可能性のある問題 (依存関係の欠落、未設定の引数、未初期化メモリ、ドライバが受理した解放後の使用) は調べません。</translation>
    </message>
    <message>
        <source>Call %1 runs a command buffer, whose launches cannot be extracted.</source>
        <translation>呼び出し %1 はコマンドバッファを実行します。その中の起動は抽出できません。</translation>
    </message>
    <message>
        <source>It is an object that no recorded function has made, or that has been released.</source>
        <translation>記録された関数が作成したオブジェクトではないか、すでに解放されています。</translation>
    </message>
    <message>
        <source>what command buffers and unrecorded extensions write is not compared.</source>
        <translation>コマンドバッファと記録されない拡張機能が書き込んだ内容は比較されません。</translation>
    </message>
    <message>
        <source>Argument %1 of %2 is given %3 bytes, but its type %4 has %5.</source>
        <translation>%2 の引数 %1 に %3 バイトが渡されていますが、型 %4 は %5 バイトです。</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3, but that memory is %4.</source>
        <translation>%1 は引数 %3 として %2 を読み取りますが、このメモリは %4 です。</translation>
    </message>
    <message>
        <source>%1 writes %2 as its argument %3, but that memory is %4.</source>
        <translation>%1 は引数 %3 として %2 に書き込みますが、このメモリは %4 です。</translation>
    </message>
    <message>
        <source>%1 gets %2 both as %3, to read, and as %4, to write. OpenCL leaves the result undefined.</source>
        <translation>%1 は %2 を、読み取り用の %3 と書き込み用の %4 の両方として受け取ります。OpenCL では結果は未定義です。</translation>
    </message>
    <message>
        <source>Thread %1 set argument %2 of %3 at call %4, and thread %5 replaced it before the launch. Unless that is meant, give each thread a kernel of its own.</source>
        <translation>スレッド %1 が呼び出し %4 で %3 の引数 %2 を設定しましたが、起動の前にスレッド %5 が置き換えました。意図したものでなければ、スレッドごとにカーネルを用意してください。</translation>
    </message>
    <message>
        <source>%1 is a user event, which has no times.</source>
        <translation>%1 はユーザーイベントなので、時刻を持ちません。</translation>
    </message>
    <message>
        <source>%1 was created without %2.</source>
        <translation>%1 は %2 なしで作成されました。</translation>
    </message>
    <message>
        <source>The command of call %1 had not ended. Wait for %2 first.</source>
        <translation>呼び出し %1 のコマンドはまだ終了していませんでした。先に %2 を待ってください。</translation>
    </message>
    <message>
        <source>param_value_size is %1, and %2 takes %3 bytes.</source>
        <translation>param_value_size は %1 ですが、%2 には %3 バイト必要です。</translation>
    </message>
    <message>
        <source>The program was not built from source with -cl-kernel-arg-info.</source>
        <translation>プログラムは -cl-kernel-arg-info 付きでソースからビルドされていません。</translation>
    </message>
    <message>
        <source>The query was for %1.</source>
        <translation>問い合わせ対象は %1 でした。</translation>
    </message>
    <message>
        <source>Problems and advice that need a kernel&apos;s source were not looked for: %1</source>
        <translation>カーネルのソースを必要とする問題とアドバイスは調べていません: %1</translation>
    </message>
    <message>
        <source>The host memory of %1 (call %2) changed before the program had waited for that write. Wait first, or pass CL_TRUE.</source>
        <translation>%1 (呼び出し %2) のホストメモリが、プログラムがその書き込みを待つ前に変更されました。先に待つか、CL_TRUE を渡してください。</translation>
    </message>
    <message>
        <source>%1 reads a part of %2 that nothing has written.</source>
        <translation>%1 は、%2 のうち何も書き込まれていない部分を読み取ります。</translation>
    </message>
    <message>
        <source>Semaphores</source>
        <translation>セマフォ</translation>
    </message>
    <message>
        <source>Wrong argument size</source>
        <translation>引数のサイズが不正</translation>
    </message>
    <message>
        <source>Wrong buffer size</source>
        <translation>バッファのサイズが不正</translation>
    </message>
    <message>
        <source>Uninitialized memory</source>
        <translation>未初期化メモリ</translation>
    </message>
    <message>
        <source>Image read and written</source>
        <translation>同じイメージの読み書き</translation>
    </message>
    <message>
        <source>Conflicting memory flags</source>
        <translation>メモリフラグの矛盾</translation>
    </message>
    <message>
        <source>Host memory changed</source>
        <translation>ホストメモリの変更</translation>
    </message>
    <message>
        <source>Replaced argument</source>
        <translation>引数の置き換え</translation>
    </message>
    <message>
        <source>%1 takes %2 as %3, whose type %4 has %5 bytes. The buffer&apos;s %6 bytes are no multiple of that.</source>
        <translation>%1 は %2 を %3 として受け取り、その型 %4 は %5 バイトです。バッファの %6 バイトはその倍数ではありません。</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3, but nothing has written that memory.</source>
        <translation>%1 は引数 %3 として %2 を読み取りますが、このメモリには何も書き込まれていません。</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3 beyond the first %4 bytes, but nothing has written the rest.</source>
        <translation>%1 は引数 %3 として %2 の先頭 %4 バイトより先を読み取りますが、残りには何も書き込まれていません。</translation>
    </message>
    <message>
        <source>Fetching binaries takes long</source>
        <translation>バイナリの取得に時間がかかる</translation>
    </message>
    <message>
        <source>Queries for the binaries of programs, or for their sizes, take %1 in all.</source>
        <translation>プログラムのバイナリやそのサイズの問い合わせに、合計 %1 かかっています。</translation>
    </message>
    <message>
        <source>A driver may compile every kernel for such a query. Fetch a binary only to fill a cache, and leave unused kernels out of its program.</source>
        <translation>この問い合わせで、ドライバはすべてのカーネルをコンパイルすることがあります。バイナリはキャッシュに入れるときだけ取得し、使わないカーネルはプログラムから外してください。</translation>
    </message>
    <message>
        <source>Blocking transfers whose next command waits for them anyway: %1.</source>
        <translation>次のコマンドがどのみち完了を待つブロッキング転送: %1。</translation>
    </message>
    <message>
        <source>%1 has work for only %2 of the %3 work-groups that the device can run side by side.</source>
        <translation>デバイスは %3 個のワークグループを並行して実行できますが、%1 の仕事は %2 個分しかありません。</translation>
    </message>
    <message>
        <source>Launches are mostly padding</source>
        <translation>起動の大半がパディング</translation>
    </message>
    <message>
        <source>Bring the global size down to what the data needs. Work-items out of range may do less than the others, so the gain may be smaller.</source>
        <translation>グローバルサイズをデータに必要な大きさまで減らしてください。範囲外のワークアイテムは処理が少ないことがあるため、効果はこれより小さい場合があります。</translation>
    </message>
    <message>
        <source>In %1, only %2 of %3 work-items write a result.</source>
        <translation>%1 では、%3 のワークアイテムのうち結果を書き込むのは %2 だけです。</translation>
    </message>
    <message>
        <source>Launches in which most work-items are out of range: %1.</source>
        <translation>ワークアイテムの大半が範囲外の起動: %1。</translation>
    </message>
    <message>
        <source>Reading the kernels&apos; sources…</source>
        <translation>カーネルのソースを読み込み中…</translation>
    </message>
    <message>
        <source>cldeck&apos;s recorder</source>
        <translation>cldeck のレコーダー</translation>
    </message>
    <message>
        <source>A trial recording is empty.</source>
        <translation>試しの記録が空でした。</translation>
    </message>
    <message>
        <source>See that cldeck&apos;s libraries are installed, and that nothing preloads another OpenCL.</source>
        <translation>cldeck のライブラリがインストールされていること、別の OpenCL がプリロードされていないことを確認してください。</translation>
    </message>
    <message>
        <source>Recording works, also as a layer.</source>
        <translation>記録は動作します。レイヤーとしても使えます。</translation>
    </message>
    <message>
        <source>Recording works, but not as a layer.</source>
        <translation>記録は動作しますが、レイヤーとしては使えません。</translation>
    </message>
    <message>
        <source>This loader does not take the layer, so --layer-only records nothing.</source>
        <translation>このローダーはレイヤーを受け付けないため、--layer-only では何も記録されません。</translation>
    </message>
    <message>
        <source>The data has pointers into shared memory, which this device lacks.</source>
        <translation>データに共有メモリへのポインタがありますが、このデバイスには共有メモリがありません。</translation>
    </message>
    <message>
        <source>It needs one entry for the sources, and one for each of &quot;link&quot;.</source>
        <translation>ソース用に 1 つ、&quot;link&quot; の各ファイル用に 1 つずつ項目が必要です。</translation>
    </message>
    <message>
        <source>What launches left in memory was computed by a replay, and not recorded.</source>
        <translation>起動後のメモリの内容は、記録ではなくリプレイで計算したものです。</translation>
    </message>
    <message>
        <source>The trace has been trimmed, and lacks its first commands.</source>
        <translation>トレースは切り詰められており、最初のコマンドがありません。</translation>
    </message>
    <message>
        <source>The command lines of its processes, and their folder: %1 in %2</source>
        <translation>各プロセスのコマンドラインとフォルダ: %1（%2）</translation>
    </message>
    <message>
        <source>The values of these environment variables: %1</source>
        <translation>次の環境変数の値: %1</translation>
    </message>
    <message>
        <source>The source, options and build logs of programs: %1</source>
        <translation>ソース、オプション、ビルドログ（プログラム数: %1）</translation>
    </message>
    <message>
        <source>The text and the paths of headers from: %1</source>
        <translation>次の場所にあるヘッダの内容とパス: %1</translation>
    </message>
    <message>
        <source>The compiled code of programs: %1</source>
        <translation>コンパイル済みコード（プログラム数: %1）</translation>
    </message>
    <message>
        <source>The values that were passed to kernels and fills</source>
        <translation>カーネルとフィルに渡された値</translation>
    </message>
    <message>
        <source>The contents of buffers and images: %1, compressed</source>
        <translation>バッファとイメージの内容: 圧縮後 %1</translation>
    </message>
    <message>
        <source>Call stacks, with the names of functions and source files in: %1</source>
        <translation>コールスタック（次のモジュールの関数名とソースファイル名を含む）: %1</translation>
    </message>
    <message>
        <source>The names of ranges: %1</source>
        <translation>範囲の名前: %1</translation>
    </message>
    <message>
        <source>The time of the run, and its devices and drivers: %1</source>
        <translation>実行した時刻と、使用したデバイスおよびドライバ: %1</translation>
    </message>
    <message>
        <source>The parameters of kernels have no names and types. To ask the driver for them, record with --argument-info. %1</source>
        <translation>カーネルのパラメータに名前と型がありません。ドライバに問い合わせるには --argument-info を付けて記録してください。%1</translation>
    </message>
    <message>
        <source>The trace has no call in this period.</source>
        <translation>この期間の呼び出しはトレースにありません。</translation>
    </message>
    <message>
        <source>The earlier commands are kept, folded away, because a replay needs them.</source>
        <translation>それ以前のコマンドはリプレイに必要なため、折りたたんで残してあります。</translation>
    </message>
    <message>
        <source>call %1 reads other data, but only traces with data tell whether a launch has written that.</source>
        <translation>呼び出し %1 が読み取るデータは異なりますが、それを起動が書き込んだかどうかはデータ付きのトレースでしか分かりません。</translation>
    </message>
    <message>
        <source>The host reads it at call %1. The last launch to write it is of %2, at call %3, but the cause may be an earlier one: %4</source>
        <translation>ホストは呼び出し %1 でこれを読み取ります。最後に書き込んだのは %2 の起動（呼び出し %3）ですが、原因はそれより前の起動かもしれません: %4</translation>
    </message>
    <message>
        <source>the trace has no result to compare with.</source>
        <translation>トレースに比較できる結果がありません。</translation>
    </message>
    <message>
        <source>The results are identical.</source>
        <translation>結果は完全に一致します。</translation>
    </message>
    <message>
        <source>The results are within the tolerance.</source>
        <translation>結果は許容誤差の範囲内です。</translation>
    </message>
    <message>
        <source>Launches: %1. Reads that were compared: %2.</source>
        <translation>起動: %1。比較した読み取り: %2。</translation>
    </message>
    <message>
        <source>The trace has no launch of &quot;%1&quot; that was seen to end.</source>
        <translation>トレースには、終了を確認できた &quot;%1&quot; の起動がありません。</translation>
    </message>
    <message>
        <source>The first NaN or infinity is made by %1, at call %2, in %3[%4].</source>
        <translation>最初の NaN または無限大は、%1 が呼び出し %2 で %3[%4] に生成します。</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>名前付き範囲</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>ホスト上</translation>
    </message>
    <message>
        <source>Named range</source>
        <translation>名前付き範囲</translation>
    </message>
    <message>
        <source>The first NaN is made by %1, at call %2, in %3[%4].</source>
        <translation>最初の NaN は、%1 が呼び出し %2 で %3[%4] に生成します。</translation>
    </message>
    <message>
        <source>The first infinity is made by %1, at call %2, in %3[%4].</source>
        <translation>最初の無限大は、%1 が呼び出し %2 で %3[%4] に生成します。</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 を読み取れませんでした。</translation>
    </message>
    <message>
        <source>%1[%2] is %3 (%4), and %5 (%6). Elements that differ: %7.</source>
        <translation>%1[%2] は %3（%4）と %5（%6）です。異なる要素の数: %7。</translation>
    </message>
    <message>
        <source>After the command buffer of call %1: %2</source>
        <translation>呼び出し %1 のコマンドバッファの後: %2</translation>
    </message>
    <message>
        <source>%1 differs, and a second run with other contents in new memory has failed.</source>
        <translation>%1 が異なり、新しいメモリの内容を変えた 2 回目の実行は失敗しました。</translation>
    </message>
    <message>
        <source>%1 differs only where the replay has written nothing. The recording may hold leftovers there.</source>
        <translation>%1 が異なるのは、リプレイが何も書き込んでいない箇所だけです。記録側には以前の内容が残っている可能性があります。</translation>
    </message>
    <message>
        <source>%1 differs from run to run, or with what new memory happens to hold.</source>
        <translation>%1 は実行ごとに、または新しいメモリにたまたま入っていた内容によって変わります。</translation>
    </message>
    <message>
        <source>%1 differs, by no more than rounding can pile up to. A replay on two devices can tell. Largest error: %2.</source>
        <translation>%1 は異なりますが、丸め誤差の蓄積で生じうる範囲内です。2 つのデバイスでリプレイすれば判別できます。最大誤差: %2。</translation>
    </message>
    <message>
        <source>On %1, %2[%3] differs from run to run, with the same inputs.</source>
        <translation>%1 では、入力が同じでも %2[%3] が実行ごとに変わります。</translation>
    </message>
    <message>
        <source>The bytes of %1 differ, but its type is not known, and as floats they match.</source>
        <translation>%1 のバイトは異なりますが、型が不明で、浮動小数点数として見れば一致します。</translation>
    </message>
    <message>
        <source>%1 is beyond the tolerance, but rounding the inputs otherwise moves it as far. Largest error: %2.</source>
        <translation>%1 は許容誤差を超えていますが、入力の丸め方を変えても同じ程度に変化します。最大誤差: %2。</translation>
    </message>
    <message>
        <source>%1 is within what relaxed and native functions may be off by. Largest error: %2.</source>
        <translation>%1 は、精度を緩めた関数やネイティブ関数に許される誤差の範囲内です。最大誤差: %2。</translation>
    </message>
    <message>
        <source>Without native functions and relaxed math, the devices agree.</source>
        <translation>ネイティブ関数と精度を緩めた演算を使わなければ、デバイス間で一致します。</translation>
    </message>
    <message>
        <source>The command buffer copies to or from the host.</source>
        <translation>コマンドバッファがホストとの間でコピーを行います。</translation>
    </message>
    <message>
        <source>What %1 holds here is not known: it was not recorded, or comes from a launch that did not run.</source>
        <translation>この時点の %1 の内容は不明です。記録されていないか、実行されなかった起動の結果です。</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>実行済み</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Not deterministic</source>
        <translation>非決定的</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>only a part of the run was replayed (%1).</source>
        <translation>実行の一部しかリプレイされていません（%1）。</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>The replay ended at call %1, which launches %2.</source>
        <translation>リプレイは、%2 を起動する呼び出し %1 で終了しました。</translation>
    </message>
    <message>
        <source>Replaying launch %1 of %2…</source>
        <translation>起動 %1 / %2 をリプレイ中…</translation>
    </message>
    <message>
        <source>The worker on %1 has ended in the middle of the replay.</source>
        <translation>%1 のワーカーがリプレイの途中で終了しました。</translation>
    </message>
    <message>
        <source>The trace has neither the source nor a binary of its program.</source>
        <translation>トレースには、このプログラムのソースもバイナリもありません。</translation>
    </message>
    <message>
        <source>The application loaded its program as a binary for %1. Record it from source.</source>
        <translation>アプリケーションはこのプログラムを %1 用のバイナリとして読み込みました。ソースからビルドさせて記録してください。</translation>
    </message>
    <message>
        <source>Its program is %1, which this device does not take.</source>
        <translation>プログラムは %1 ですが、このデバイスは対応していません。</translation>
    </message>
    <message>
        <source>Argument %1 cannot be replayed. %2</source>
        <translation>引数 %1 はリプレイできません。%2</translation>
    </message>
    <message>
        <source>Call %1 cannot be replayed on %2. %3</source>
        <translation>呼び出し %1 は %2 でリプレイできません。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no memory argument of call %2, and no buffer or image.</source>
        <translation>&quot;%1&quot; は呼び出し %2 のメモリ引数でも、バッファやイメージでもありません。</translation>
    </message>
    <message>
        <source>%1 became %2 in launch %3, of %4, at call %5.</source>
        <translation>%1 は起動 %3（%4、呼び出し %5）で %2 になりました。</translation>
    </message>
    <message>
        <source>%1 became %2 through %3, at call %4.</source>
        <translation>%1 は %3（呼び出し %4）によって %2 になりました。</translation>
    </message>
    <message>
        <source>Calls count from 0, and the trace has %1.</source>
        <translation>呼び出しは 0 から数えます。トレースにある数は %1 です。</translation>
    </message>
    <message>
        <source>Nothing was known to be in it at this call.</source>
        <translation>この呼び出しの時点での内容はわかっていません。</translation>
    </message>
    <message>
        <source>There is no %1: the elements count from 0, and there are %2.</source>
        <translation>%1 はありません。要素は 0 から数え、その数は %2 です。</translation>
    </message>
    <message>
        <source>The inputs and the expected results come from a replay on %1.</source>
        <translation>入力と期待値は %1 でのリプレイから得たものです。</translation>
    </message>
    <message>
        <source>The application&apos;s build failed with %1.</source>
        <translation>アプリケーションのビルドは %1 で失敗しました。</translation>
    </message>
    <message>
        <source>Whether this project fails too was not tried, and may depend on the device.</source>
        <translation>このプロジェクトも失敗するかどうかは試していません。デバイスによって異なる場合があります。</translation>
    </message>
    <message>
        <source>This project builds on the same device. Its options are &quot;%1&quot; in place of &quot;%2&quot;, cldeck finds its headers in place of the driver, and it is built in one step.</source>
        <translation>このプロジェクトは同じデバイスでビルドできます。違いは、オプションが &quot;%2&quot; ではなく &quot;%1&quot; であること、ヘッダをドライバではなく cldeck が探すこと、1 段階でビルドすることです。</translation>
    </message>
    <message>
        <source>A replay takes one device or two.</source>
        <translation>リプレイに指定できるデバイスは 1 つか 2 つです。</translation>
    </message>
    <message>
        <source>%1 has no contents of memory, so it cannot be replayed. Record the inputs.</source>
        <translation>%1 にはメモリの内容がないため、リプレイできません。入力を記録してください。</translation>
    </message>
    <message>
        <source>The application has fetched functions that are not recorded, so the replay may lack commands.</source>
        <translation>アプリケーションが記録対象外の関数を取得しているため、リプレイにはコマンドが欠けている可能性があります。</translation>
    </message>
    <message>
        <source>Wrote %1: %2 in place of %3.</source>
        <translation>%1 を書き込みました: %3 から %2 になりました。</translation>
    </message>
    <message>
        <source>Whoever gets it can read:</source>
        <translation>受け取った人は次の情報を読めます:</translation>
    </message>
    <message>
        <source>There is nothing to advise. Repeated uploads are found only with inputs or data.</source>
        <translation>アドバイスはありません。重複したアップロードは、入力またはデータがある場合にのみ検出されます。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 {project|projects} into %2.</source>
        <translation>
            <numerusform>%1 個のプロジェクトを %2 に書き込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no result to show.</source>
        <translation>表示できる結果がありません。</translation>
    </message>
    <message>
        <source>The application has neither loaded nor fetched a binary of this program. Open its build in the workbench to get one.</source>
        <translation>アプリケーションはこのプログラムのバイナリを読み込んでも取得してもいません。バイナリを得るには、そのビルドをワークベンチで開いてください。</translation>
    </message>
    <message>
        <source>Launches that were compared: %1 of %2.</source>
        <translation>比較した起動: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>Reads: %1.</source>
        <translation>読み取り: %1。</translation>
    </message>
    <message>
        <source>The launch has other sizes: %1.</source>
        <translation>起動のサイズが異なります: %1。</translation>
    </message>
    <message>
        <source>Argument %1 is no %2.</source>
        <translation>引数 %1 は %2 ではありません。</translation>
    </message>
    <message>
        <source>The condition %1 does not hold.</source>
        <translation>条件 %1 を満たしていません。</translation>
    </message>
    <message>
        <source>Override %1 is in use for %2.</source>
        <translation>オーバーライド %1 を %2 に適用しています。</translation>
    </message>
    <message>
        <source>The overrides stay as they were. %1</source>
        <translation>オーバーライドは変更されません。%1</translation>
    </message>
    <message>
        <source>The program was built with other options: %1</source>
        <translation>プログラムは別のオプションでビルドされています: %1</translation>
    </message>
    <message>
        <source>It runs on another device: %1.</source>
        <translation>別のデバイスで実行されています: %1。</translation>
    </message>
    <message>
        <source>The source does not build: %1</source>
        <translation>ソースをビルドできません: %1</translation>
    </message>
    <message>
        <source>The driver refuses the launch with %1.</source>
        <translation>ドライバが起動を %1 で拒否しました。</translation>
    </message>
    <message>
        <source>Override %1 was not used for a launch of %2.</source>
        <translation>オーバーライド %1 は %2 の起動に適用されませんでした。</translation>
    </message>
    <message>
        <source>A header&apos;s name must be that of a file, without a folder.</source>
        <translation>ヘッダー名はフォルダーを含まないファイル名にしてください。</translation>
    </message>
    <message>
        <source>Other options need a source to build.</source>
        <translation>オプションを変えるには、ビルドするソースが必要です。</translation>
    </message>
    <message>
        <source>%1 is no integer type.</source>
        <translation>%1 は整数型ではありません。</translation>
    </message>
    <message>
        <source>Name the argument by its position, from 0.</source>
        <translation>引数は 0 から数えた位置で指定してください。</translation>
    </message>
    <message>
        <source>Build the program with these options: %1</source>
        <translation>プログラムを次のオプションでビルドしてください: %1</translation>
    </message>
    <message>
        <source>Launch %1 with the global size %2, and leave the local size to the driver.</source>
        <translation>%1 をグローバルサイズ %2 で起動し、ローカルサイズはドライバに任せてください。</translation>
    </message>
    <message>
        <source>Launch %1 with the global size %2 and the local size %3.</source>
        <translation>%1 をグローバルサイズ %2、ローカルサイズ %3 で起動してください。</translation>
    </message>
    <message>
        <source>Give argument %1 of %2 this many bytes of local memory: %3.</source>
        <translation>%2 の引数 %1 に渡すローカルメモリのバイト数を %3 にしてください。</translation>
    </message>
    <message>
        <source>This is for the launches of %1 that now have the sizes %2.</source>
        <translation>対象は、現在のサイズが %2 である %1 の起動です。</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>必要な条件: %1。</translation>
    </message>
    <message>
        <source>Data was wanted for these kernels, but none of that name was launched: %1</source>
        <translation>次のカーネルのデータが指定されましたが、その名前のカーネルは起動されていません: %1</translation>
    </message>
    <message>
        <source>No application is running in the Trace mode.</source>
        <translation>トレースモードで実行中のアプリケーションがありません。</translation>
    </message>
    <message>
        <source>The offset of a launch cannot be put back.</source>
        <translation>起動のオフセットは反映できません。</translation>
    </message>
    <message>
        <source>The project is as it was extracted, so there is nothing to put back.</source>
        <translation>プロジェクトは抽出時のままなので、反映するものがありません。</translation>
    </message>
    <message>
        <source>The edited source did not build in the application. The new trace has the log.</source>
        <translation>編集したソースをアプリケーション内でビルドできませんでした。ログは新しいトレースにあります。</translation>
    </message>
    <message>
        <source>The driver refused a launch with your edit. The new trace has the call.</source>
        <translation>編集を適用した起動をドライバが拒否しました。その呼び出しは新しいトレースにあります。</translation>
    </message>
    <message>
        <source>The application made no launch that your edit fits, so it ran without it.</source>
        <translation>編集に合う起動がなかったため、アプリケーションは編集なしで実行されました。</translation>
    </message>
    <message>
        <source>Of the %1 components that call %2 reads, only %3 are the same in each run, and were compared.</source>
        <translation>呼び出し %2 が読み取る %1 個の成分のうち、毎回同じ値になる %3 個だけを比較しました。</translation>
    </message>
    <message>
        <source>Other options can be put back only into sources that the application builds alike. Extract a single launch.</source>
        <translation>オプションの変更を反映できるのは、アプリケーションが同じ方法でビルドするソースだけです。起動を 1 つだけ抽出してください。</translation>
    </message>
    <message>
        <source>%1 takes positions from an atomic counter, in no fixed order.</source>
        <translation>%1 はアトミックカウンターから位置を取得しており、その順序は決まっていません。</translation>
    </message>
    <message>
        <source>%1 counts work-groups, whose size the launch leaves to the driver.</source>
        <translation>%1 はワークグループを数えていますが、そのサイズはドライバに任されています。</translation>
    </message>
    <message>
        <source>%1 has the same elements in another order, which atomic operations leave open.</source>
        <translation>%1 の要素は同じで、順序だけが異なります。アトミック操作では順序は決まりません。</translation>
    </message>
    <message>
        <source>%1 differs, which may be harmless: %2</source>
        <translation>%1 は異なりますが、問題ない可能性があります: %2</translation>
    </message>
    <message>
        <source>%1 differs, but other rounding moves it as far, as it does at a threshold. Largest error: %2.</source>
        <translation>%1 は異なりますが、しきい値付近のように、丸め方を変えても同程度に変化します。最大誤差: %2。</translation>
    </message>
    <message>
        <source>some results could not be compared, or differ for a reason that may be harmless (%1).</source>
        <translation>比較できなかった結果、または問題ない可能性のある理由で異なる結果があります（%1）。</translation>
    </message>
    <message>
        <source>Comparing the application&apos;s results…</source>
        <translation>アプリケーションの結果を比較しています…</translation>
    </message>
    <message>
        <source>Two runs without overrides cannot be shown to agree. %1</source>
        <translation>オーバーライドなしの 2 回の実行が一致することを確認できません。%1</translation>
    </message>
    <message>
        <source>Timing the application: run %1 of %2…</source>
        <translation>アプリケーションを計測しています: %1 / %2 回目…</translation>
    </message>
    <message>
        <source>It is faster alone, but not measurably so inside the application.</source>
        <translation>単独では速くなりますが、アプリケーション内では測定できる差がありません。</translation>
    </message>
    <message>
        <source>Building the changed program takes longer than it saves.</source>
        <translation>変更したプログラムのビルド時間が、短縮できる時間を上回ります。</translation>
    </message>
    <message>
        <source>The application as a whole takes longer with it.</source>
        <translation>適用すると、アプリケーション全体の時間が長くなります。</translation>
    </message>
    <message>
        <source>The application runs as it is.</source>
        <translation>アプリケーションは元のまま実行されます。</translation>
    </message>
    <message>
        <source>On another of its launches: %1</source>
        <translation>同じカーネルの別の起動で: %1</translation>
    </message>
    <message>
        <source>Nothing can vary: it depends on its local size, and has no padding and no tile constant.</source>
        <translation>変更できるものがありません。ローカルサイズに依存しており、パディングもタイル定数もありません。</translation>
    </message>
    <message>
        <source>The launch itself cannot be verified alone. %1</source>
        <translation>この起動自体を単独で検証できません。%1</translation>
    </message>
    <message>
        <source>The conditions leave too much to try. List first the defines that they name.</source>
        <translation>条件を調べる組み合わせが多すぎます。条件で使うマクロを先に並べてください。</translation>
    </message>
    <message>
        <source>Most have failed, so nothing can be said of the others. Their reasons may suggest a condition.</source>
        <translation>大半が失敗したため、残りの候補については何も言えません。失敗の理由が条件の手がかりになるかもしれません。</translation>
    </message>
    <message>
        <source>%1 was %2 already before call %3, and no recorded command has changed it since.</source>
        <translation>%1 は呼び出し %3 の前からすでに %2 で、その後これを変更したコマンドは記録されていません。</translation>
    </message>
    <message>
        <source>This comes from a replay on %1.</source>
        <translation>これは %1 でのリプレイによる結果です。</translation>
    </message>
    <message>
        <source>Recording the application…</source>
        <translation>アプリケーションを記録しています…</translation>
    </message>
    <message>
        <source>Run again, the application launches no kernel.</source>
        <translation>再実行したところ、アプリケーションはカーネルを起動しませんでした。</translation>
    </message>
    <message>
        <source>The trace has no launch of %1.</source>
        <translation>トレースに %1 の起動がありません。</translation>
    </message>
    <message>
        <source>Tuning %1, kernel %2 of %3…</source>
        <translation>%1 をチューニングしています（カーネル %2 / %3）…</translation>
    </message>
    <message>
        <source>The application gives no source for it.</source>
        <translation>アプリケーションはそのソースを渡していません。</translation>
    </message>
    <message>
        <source>New sizes: %1.</source>
        <translation>新しいサイズ: %1。</translation>
    </message>
    <message>
        <source>New options: %1</source>
        <translation>新しいオプション: %1</translation>
    </message>
    <message>
        <source>Tuned kernels</source>
        <translation>チューニングしたカーネル</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>実行前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>実行後</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>高速化</translation>
    </message>
    <message>
        <source>Nothing was found that keeps the results and saves time.</source>
        <translation>結果を保ったまま時間を短縮できるものは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The application takes %1 in place of %2.</source>
        <translation>アプリケーションの実行時間は %2 から %1 になります。</translation>
    </message>
    <message>
        <source>The kernels are faster, but the whole run is not measurably so: %1, against %2.</source>
        <translation>カーネルは速くなりましたが、実行全体では測定できる差がありません: %1（元は %2）。</translation>
    </message>
    <message>
        <source>From now on, start it with: %1</source>
        <translation>今後は次のように起動してください: %1</translation>
    </message>
    <message>
        <source>The application&apos;s next launches get the project as it is saved.</source>
        <translation>アプリケーションの次の起動から、保存されたプロジェクトの内容が使われます。</translation>
    </message>
    <message>
        <source>Put the cursor on the #define of a value.</source>
        <translation>値を定義する #define の行にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>The header %1 has changed.</source>
        <translation>ヘッダー %1 が変更されています。</translation>
    </message>
    <message>
        <source>It needs a source, local memory or a global size, and a local size needs a global one.</source>
        <translation>ソース、ローカルメモリ、グローバルサイズのいずれかが必要です。ローカルサイズにはグローバルサイズも必要です。</translation>
    </message>
    <message>
        <source>The values of arguments are not put back. They stay the application&apos;s own.</source>
        <translation>引数の値は反映されず、アプリケーションの値のままです。</translation>
    </message>
    <message>
        <source>the application reads nothing that comes from %1.</source>
        <translation>アプリケーションは %1 に由来する値を読み取っていません。</translation>
    </message>
    <message>
        <source>It prints, and that cannot be compared.</source>
        <translation>printf の出力があり、比較できません。</translation>
    </message>
    <message>
        <source>New constants: %1. Make sure that other data does not need the old values.</source>
        <translation>新しい定数: %1。他のデータで元の値が必要にならないか確認してください。</translation>
    </message>
    <message>
        <source>%1 is not supported.</source>
        <translation>%1 には対応していません。</translation>
    </message>
    <message>
        <source>It is launched from a callback.</source>
        <translation>コールバックから起動されています。</translation>
    </message>
    <message>
        <source>An override ran in its place.</source>
        <translation>代わりにオーバーライドが実行されました。</translation>
    </message>
    <message>
        <source>It failed on the device.</source>
        <translation>デバイス上で失敗しました。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {warning|warnings}.</source>
        <translation>
            <numerusform>警告は %1 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The device has found no fault in any work-item. Races, barriers and uninitialized private or local values are checked only as far as the simulator ran.</source>
        <translation>デバイスでは、どのワークアイテムにも誤りは見つかりませんでした。データ競合、バリア、未初期化のプライベート値やローカル値は、シミュレータが実行した範囲でのみ検査されています。</translation>
    </message>
    <message>
        <source>Nothing was simulated. %1</source>
        <translation>シミュレーションは行われませんでした。%1</translation>
    </message>
    <message>
        <source>A divergent barrier could hang the device.</source>
        <translation>分岐したバリアでデバイスがハングするおそれがあります。</translation>
    </message>
    <message>
        <source>%1 was not checked on the device. %2</source>
        <translation>%1 はデバイス上で検査されていません。%2</translation>
    </message>
    <message>
        <source>%1, on the device: all work-items (%2).</source>
        <translation>%1、デバイス上: すべてのワークアイテム（%2）。</translation>
    </message>
    <message>
        <source>No launch leads to a statement that starts on line %1.</source>
        <translation>%1 行目から始まる文に到達する起動はありません。</translation>
    </message>
    <message>
        <source>the statement on %1, which has assembly, a block or something that only the driver knows</source>
        <translation>アセンブリ、ブロック、またはドライバだけが知る要素を含む文（%1）</translation>
    </message>
    <message>
        <source>what %1 does with its pointers on %2</source>
        <translation>%1 がポインタに対して行う処理（%2）</translation>
    </message>
    <message>
        <source>accesses through a pointer of unknown origin on %1</source>
        <translation>出所が不明なポインタによるアクセス（%1）</translation>
    </message>
    <message>
        <source>reads of memory that nothing has written</source>
        <translation>一度も書き込まれていないメモリの読み出し</translation>
    </message>
    <message>
        <source>Its program was not built from OpenCL C source.</source>
        <translation>そのプログラムは OpenCL C のソースからビルドされていません。</translation>
    </message>
    <message>
        <source>%1, which nothing has written</source>
        <translation>%1（一度も書き込まれていません）</translation>
    </message>
    <message>
        <source>in the macro %1</source>
        <translation>マクロ %1 の中</translation>
    </message>
    <message>
        <source>the macro %1 has the code here</source>
        <translation>マクロ %1 のコードはここにあります</translation>
    </message>
    <message>
        <source>The macro %1 expands too far.</source>
        <translation>マクロ %1 の展開が大きすぎます。</translation>
    </message>
    <message>
        <source>The arguments of the macro %1 do not end.</source>
        <translation>マクロ %1 の引数が閉じられていません。</translation>
    </message>
    <message>
        <source>The option %1 is not supported.</source>
        <translation>オプション %1 には対応していません。</translation>
    </message>
    <message>
        <source>The header %1 was not found.</source>
        <translation>ヘッダ %1 が見つかりません。</translation>
    </message>
    <message>
        <source>The condition cannot be evaluated.</source>
        <translation>条件を評価できません。</translation>
    </message>
    <message>
        <source>It uses the program-scope variable %1.</source>
        <translation>プログラムスコープの変数 %1 を使っています。</translation>
    </message>
    <message>
        <source>It is C++ for OpenCL.</source>
        <translation>C++ for OpenCL で書かれています。</translation>
    </message>
    <message>
        <source>The driver has not told which macros it defines.</source>
        <translation>ドライバが定義するマクロを取得できませんでした。</translation>
    </message>
    <message>
        <source>The instrumented copy does not build: %1</source>
        <translation>計装したコピーをビルドできません: %1</translation>
    </message>
    <message>
        <source>The memory of its argument %1 is not known.</source>
        <translation>引数 %1 のメモリが不明です。</translation>
    </message>
    <message>
        <source>an access at byte %1 leaves an allocation of %2 bytes</source>
        <translation>バイト位置 %1 へのアクセスが、%2 バイトの割り当ての外に出ています</translation>
    </message>
    <message>
        <source>%1 does not fit %2, whose channels are %3</source>
        <translation>%1 は、チャネルが %3 の %2 には使えません</translation>
    </message>
    <message>
        <source>%1 is at (%2), outside %3, which has %4 pixels</source>
        <translation>%1 の座標 (%2) は %3（%4 ピクセル）の外です</translation>
    </message>
    <message>
        <source>an integer is divided by zero</source>
        <translation>整数をゼロで除算しています</translation>
    </message>
    <message>
        <source>a remainder is taken by zero</source>
        <translation>ゼロによる剰余を求めています</translation>
    </message>
    <message>
        <source>the least %1 is divided by -1</source>
        <translation>%1 の最小値を -1 で除算しています</translation>
    </message>
    <message>
        <source>signed overflow: %1 does not fit in %2</source>
        <translation>符号付きオーバーフロー: %1 は %2 に収まりません</translation>
    </message>
    <message>
        <source>signed overflow: a result does not fit in %1</source>
        <translation>符号付きオーバーフロー: 結果が %1 に収まりません</translation>
    </message>
    <message>
        <source>%1 is converted to %2, which cannot hold it</source>
        <translation>%1 を、それを表現できない %2 に変換しています</translation>
    </message>
    <message>
        <source>a value is converted to %1, which cannot hold it</source>
        <translation>値を、それを表現できない %1 に変換しています</translation>
    </message>
    <message>
        <source>%1 is undefined unless %2</source>
        <translation>%1 は %2 でなければ未定義です</translation>
    </message>
    <message>
        <source>the first infinity is made here, as %1</source>
        <translation>最初の無限大がここで生じています（%1）</translation>
    </message>
    <message>
        <source>the first NaN is made here, as %1</source>
        <translation>最初の NaN がここで生じています（%1）</translation>
    </message>
    <message>
        <source>the subscript %1 is outside an array of %2</source>
        <translation>添字 %1 は要素数 %2 の配列の外です</translation>
    </message>
    <message>
        <source>there were too many findings to keep this one&apos;s details</source>
        <translation>検出が多すぎるため、この検出の詳細は保存されていません</translation>
    </message>
    <message>
        <source>The instrumented copy cannot be launched: %1</source>
        <translation>計装したコピーを起動できません: %1</translation>
    </message>
    <message>
        <source>Fault in a kernel</source>
        <translation>カーネルの誤り</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未検査</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1、起動 %2</translation>
    </message>
    <message>
        <source>%1, launch %2, in %3</source>
        <translation>%1、起動 %2、%3 内</translation>
    </message>
    <message>
        <source>%1 was not checked (launches: %2). %3</source>
        <translation>%1 は検査されていません（起動回数: %2）。%3</translation>
    </message>
    <message>
        <source>It is in a command buffer. A check by replay covers that.</source>
        <translation>コマンドバッファの中にあります。リプレイによる検査なら対象になります。</translation>
    </message>
    <message>
        <source>Its end was not seen.</source>
        <translation>その終了を確認できませんでした。</translation>
    </message>
    <message>
        <source>No launch was seen, so nothing was checked.</source>
        <translation>起動が一つもなかったため、何も検査されていません。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>何も見つかりませんでした。</translation>
    </message>
    <message>
        <source>Launches that were checked on the device: %1 of %2. Races, barriers and unset local or private values need the simulator.</source>
        <translation>デバイス上で検査した起動: %2 件中 %1 件。データ競合、バリア、未初期化のローカル値やプライベート値の検査にはシミュレータが必要です。</translation>
    </message>
    <message>
        <source>The times are those of instrumented kernels.</source>
        <translation>時間は計装したカーネルのものです。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検査中…</translation>
    </message>
    <message>
        <source>The application cannot reach cldeck, which instruments its kernels.</source>
        <translation>アプリケーションが、カーネルを計装する cldeck に接続できません。</translation>
    </message>
    <message>
        <source>the local size that the driver chooses without the checks</source>
        <translation>検査なしの場合にドライバが選ぶローカルサイズ</translation>
    </message>
    <message>
        <source>In the simulator, %1</source>
        <translation>シミュレータ上の %1</translation>
    </message>
    <message>
        <source>NVIDIA machine code</source>
        <translation>NVIDIA のマシンコード</translation>
    </message>
    <message>
        <source>Intel GPU assembly</source>
        <translation>Intel GPU のアセンブリ</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>バリア</translation>
    </message>
    <message>
        <source>%1 does not know the architecture &quot;%2&quot;.</source>
        <translation>%1 はアーキテクチャ「%2」を認識しません。</translation>
    </message>
    <message>
        <source>This needs %1 from NVIDIA&apos;s CUDA toolkit. Install that, and add its bin folder to PATH.</source>
        <translation>NVIDIA の CUDA ツールキットに含まれる %1 が必要です。インストールして、その bin フォルダを PATH に追加してください。</translation>
    </message>
    <message>
        <source>Work-item %1 has logged nothing.</source>
        <translation>ワークアイテム %1 は何もログに記録していません。</translation>
    </message>
    <message>
        <source>A second launch has continued the log, and its values differ from the first&apos;s.</source>
        <translation>2 回目の起動でログを続けましたが、その値は 1 回目と異なります。</translation>
    </message>
    <message>
        <source>The log ends here, at its limit of %1 MiB.</source>
        <translation>ログは上限の %1 MiB に達し、ここで終わります。</translation>
    </message>
    <message>
        <source>%1 has ended.</source>
        <translation>%1 が終了しました。</translation>
    </message>
    <message>
        <source>Work-item %1 is at the start of the kernel.</source>
        <translation>ワークアイテム %1 はカーネルの先頭にいます。</translation>
    </message>
    <message>
        <source>%1 is calculated, so no line assigned it.</source>
        <translation>%1 は計算した値なので、代入した行はありません。</translation>
    </message>
    <message>
        <source>No line of this work-group has assigned %1 so far.</source>
        <translation>このワークグループには、ここまでに %1 に代入した行はありません。</translation>
    </message>
    <message>
        <source>Work-item %1 is about to assign %2, on line %3.</source>
        <translation>ワークアイテム %1 は %3 行目で %2 に代入する直前です。</translation>
    </message>
    <message>
        <source>Work-item %1 is about to write it, on line %2.</source>
        <translation>ワークアイテム %1 は %2 行目でこれを書き込む直前です。</translation>
    </message>
    <message>
        <source>This is the work-item&apos;s first visit to the line.</source>
        <translation>ワークアイテムがこの行に来たのは、これが最初です。</translation>
    </message>
    <message>
        <source>Line %1 gives %2 the value %3 on %4, and %5 on %6.</source>
        <translation>%1 行目の %2 の値は、%4 では %3、%6 では %5 です。</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>From here it goes to %1 on %2, and to %3 on %4.</source>
        <translation>ここから %2 では %1 へ、%4 では %3 へ進みます。</translation>
    </message>
    <message>
        <source>Rounding has differed since line %1.</source>
        <translation>丸めは %1 行目から異なっています。</translation>
    </message>
    <message>
        <source>The log ended before the work-item did.</source>
        <translation>ワークアイテムより先にログが終わりました。</translation>
    </message>
    <message>
        <source>No value differs by more than rounding.</source>
        <translation>丸め誤差を超えて異なる値はありません。</translation>
    </message>
    <message>
        <source>The project has other launches on each device.</source>
        <translation>プロジェクトの起動がデバイスごとに異なります。</translation>
    </message>
    <message>
        <source>%1 cannot be debugged on the device. %2</source>
        <translation>%1 はデバイス上でデバッグできません。%2</translation>
    </message>
    <message>
        <source>The logged launch gave another result, and so does each plain one.</source>
        <translation>ログを取った起動の結果は異なりますが、通常の起動でも毎回結果が変わります。</translation>
    </message>
    <message>
        <source>Logging changed the launch&apos;s result.</source>
        <translation>ログの記録によって起動の結果が変わりました。</translation>
    </message>
    <message>
        <source>Elements of %1 that differ: %2. Largest error: %3.</source>
        <translation>%1 の異なる要素: %2。最大の誤差: %3。</translation>
    </message>
    <message>
        <source>too large to log</source>
        <translation>大きすぎて記録できません</translation>
    </message>
    <message>
        <source>The loop that starts at line %1 was not vectorized: the driver&apos;s code computes one number at a time.</source>
        <translation>%1 行目から始まるループはベクトル化されていません。ドライバのコードは数値を 1 つずつ計算します。</translation>
    </message>
    <message>
        <source>Let each work-item compute several neighboring results with a vector type, such as float16 with vload16 and vstore16.</source>
        <translation>float16 と vload16、vstore16 などのベクトル型を使い、各ワークアイテムで隣り合う複数の結果を計算してください。</translation>
    </message>
    <message>
        <source>Try work-groups of %1, which reach %2.</source>
        <translation>サイズ %1 のワークグループを試してください。%2 に達します。</translation>
    </message>
    <message>
        <source>Take less local memory than %1 for each work-group, or share it among more work-items.</source>
        <translation>ワークグループあたりのローカルメモリを %1 より減らすか、より多くのワークアイテムで共有してください。</translation>
    </message>
    <message>
        <source>Keep fewer values alive than the %1 registers hold now: unroll less, or give each work-item less to do.</source>
        <translation>現在 %1 個のレジスタが保持している値を減らしてください。ループ展開を抑えるか、各ワークアイテムの仕事を減らします。</translation>
    </message>
    <message>
        <source>A compute unit holds %1 work-items, and has room for %2.</source>
        <translation>演算ユニットが保持するワークアイテムは %1 個で、最大は %2 個です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {register|registers}</source>
        <translation>
            <numerusform>%1 個のレジスタ</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler ran out of registers at %1, and spilled %2 to memory.</source>
        <translation>コンパイラは %1 個でレジスタを使い切り、%2 をメモリにスピルしました。</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: shorten private arrays, unroll less, or split the work into passes. Raise any limit on registers that the options set.</source>
        <translation>同時に保持する値を減らしてください。プライベート配列を短くする、ループ展開を抑える、処理を複数回に分ける、などが有効です。オプションでレジスタ数を制限している場合は、上限を上げてください。</translation>
    </message>
    <message>
        <source>Each work-item keeps %1 of private data in memory rather than in registers.</source>
        <translation>各ワークアイテムは %1 のプライベートデータをレジスタではなくメモリに置いています。</translation>
    </message>
    <message>
        <source>Keep private arrays short, and index them only with constants or the counters of unrolled loops.</source>
        <translation>プライベート配列は短くし、添字には定数か、展開されるループのカウンタだけを使ってください。</translation>
    </message>
    <message>
        <source>The limits of this GPU are not known, so neither is the occupancy.</source>
        <translation>この GPU の上限値が不明なため、占有率は分かりません。</translation>
    </message>
    <message>
        <source>This driver does not report registers, so the occupancy is not known.</source>
        <translation>このドライバはレジスタ数を報告しないため、占有率は分かりません。</translation>
    </message>
    <message>
        <source>This driver gives no machine code, so its vectorization is not known.</source>
        <translation>このドライバはマシンコードを提供しないため、ベクトル化の有無は分かりません。</translation>
    </message>
    <message>
        <source>The loop at %1 uses vectors of %2 bits.</source>
        <translation>%1 のループは %2 ビットのベクトルを使用しています。</translation>
    </message>
    <message>
        <source>The loop at %1 was not vectorized.</source>
        <translation>%1 のループはベクトル化されていません。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>ワークグループサイズ</translation>
    </message>
    <message>
        <source>Occupancy on %1 is at best %2, with work-groups of %3: %4 of %5 waves.</source>
        <translation>%1 での占有率は最大 %2 です (ワークグループサイズ %3、%5 ウェーブ中 %4)。</translation>
    </message>
    <message>
        <source>Occupancy on %1 is %2 with work-groups of %3: %4 of %5 waves.</source>
        <translation>%1 での占有率は %2 です (ワークグループサイズ %3、%5 ウェーブ中 %4)。</translation>
    </message>
    <message>
        <source>Limited by: %1.</source>
        <translation>制限要因: %1。</translation>
    </message>
    <message>
        <source>The simulator cannot do this. Debug on the device instead.</source>
        <translation>シミュレータではできません。デバイス上でデバッグしてください。</translation>
    </message>
    <message>
        <source>%1 neighbouring work-items use only %2 of the %3-byte sectors that they fetch together.</source>
        <translation>隣接する %1 個のワークアイテムは、まとめて読み込む %3 バイトのセクタの %2 しか使いません。</translation>
    </message>
    <message>
        <source>Let get_global_id(0) choose consecutive elements: swap the indices, change the layout, or go through a tile in local memory.</source>
        <translation>get_global_id(0) が連続した要素を指すようにしてください。添字を入れ替える、データの配置を変える、またはローカルメモリのタイルを経由します。</translation>
    </message>
    <message>
        <source>A work-group uses only %1 of the %2-byte cache lines that it fetches.</source>
        <translation>ワークグループは、読み込む %2 バイトのキャッシュラインの %1 しか使いません。</translation>
    </message>
    <message>
        <source>Let the inner loop or get_global_id(0) choose consecutive elements: swap the indices, or change the layout.</source>
        <translation>内側のループか get_global_id(0) が連続した要素を指すようにしてください。添字を入れ替えるか、データの配置を変えます。</translation>
    </message>
    <message>
        <source>Neighbouring work-items meet in the %1 banks of local memory, so these accesses take %2× the passes that they need.</source>
        <translation>隣接するワークアイテムがローカルメモリの %1 個のバンクで衝突するため、このアクセスには必要な回数の %2 倍のパスがかかります。</translation>
    </message>
    <message>
        <source>Pad each row of the local array by one element, or let neighbours use consecutive elements.</source>
        <translation>ローカル配列の各行に 1 要素の余白を足すか、隣接するワークアイテムが連続した要素を使うようにしてください。</translation>
    </message>
    <message>
        <source>%1 of this line&apos;s %2 atomic operations go to one address, and wait for each other. Addresses in all: %3.</source>
        <translation>この行のアトミック操作 %2 回のうち %1 回が 1 つのアドレスに集中し、互いを待ちます。アドレスの総数: %3。</translation>
    </message>
    <message>
        <source>Combine the values first: in a private variable, and on a GPU also in local memory. Then add them once.</source>
        <translation>まずプライベート変数で、GPU ではさらにローカルメモリでも値をまとめ、最後に 1 回だけ加算してください。</translation>
    </message>
    <message>
        <source>Sub-groups of %1 work-items diverge at %2 of their visits, which leaves lanes idle for %3 of the launch&apos;s operations.</source>
        <translation>%1 個のワークアイテムからなるサブグループが通過の %2 で分岐し、起動の演算の %3 でレーンが遊休になります。</translation>
    </message>
    <message>
        <source>Arrange the work so that neighbouring work-items take the same way, and loop equally often.</source>
        <translation>隣接するワークアイテムが同じ経路を通り、同じ回数だけループするように作業を割り当ててください。</translation>
    </message>
    <message>
        <source>A double constant makes %1 of the launch&apos;s flops run in double, on operands and for a result that are not double.</source>
        <translation>オペランドも結果も double ではないのに、double の定数のために起動の浮動小数点演算の %1 が double で実行されます。</translation>
    </message>
    <message>
        <source>Write the constants as floats, such as 0.1f and M_PI_F, or build with -cl-single-precision-constant.</source>
        <translation>定数を 0.1f や M_PI_F のように float で書くか、-cl-single-precision-constant を付けてビルドしてください。</translation>
    </message>
    <message>
        <source>The launch takes %1, and has work-groups for only %2 of the %3 compute units.</source>
        <translation>起動には %1 かかりますが、ワークグループは演算ユニット %3 個のうち %2 個分しかありません。</translation>
    </message>
    <message>
        <source>Split the work among more work-groups: give each work-item less, or make the groups smaller.</source>
        <translation>作業をより多くのワークグループに分けてください。各ワークアイテムの担当を減らすか、グループを小さくします。</translation>
    </message>
    <message>
        <source>The launch does %1, which is %2 of the measured fp32 peak.</source>
        <translation>起動は %1 に達しており、測定した fp32 ピークの %2 です。</translation>
    </message>
    <message>
        <source>Tuning can gain little. Look for a method with fewer operations.</source>
        <translation>チューニングの余地はわずかです。演算の少ない方法を探してください。</translation>
    </message>
    <message>
        <source>The launch streams more data than the caches hold at %1, which is %2 of the measured bandwidth.</source>
        <translation>起動はキャッシュに収まらない量のデータを %1 で転送しており、測定した帯域幅の %2 です。</translation>
    </message>
    <message>
        <source>Tuning can gain little. Move fewer bytes: use smaller types, or fuse it with the next kernel.</source>
        <translation>チューニングの余地はわずかです。小さい型を使うか次のカーネルと融合して、転送量を減らしてください。</translation>
    </message>
    <message>
        <source>Not vectorized</source>
        <translation>ベクトル化されていません</translation>
    </message>
    <message>
        <source>Strided access</source>
        <translation>ストライドアクセス</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>バンク競合</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translation>アトミック操作の競合</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>ダイバージェンス</translation>
    </message>
    <message>
        <source>Low occupancy</source>
        <translation>低い占有率</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>レジスタのスピル</translation>
    </message>
    <message>
        <source>Too small a launch</source>
        <translation>小さすぎる起動</translation>
    </message>
    <message>
        <source>Double arithmetic by accident</source>
        <translation>意図しない倍精度演算</translation>
    </message>
    <message>
        <source>At a roof already</source>
        <translation>すでに上限に到達</translation>
    </message>
    <message>
        <source>accesses through generic pointers, whose address space is not known</source>
        <translation>アドレス空間が分からないジェネリックポインタ経由のアクセス</translation>
    </message>
    <message>
        <source>the bytes of images that the kernel passes to a function</source>
        <translation>カーネルが関数に渡すイメージのバイト数</translation>
    </message>
    <message>
        <source>divergence after a work-item&apos;s first %1 visits of a branch</source>
        <translation>ワークアイテムが分岐を %1 回通過した後のダイバージェンス</translation>
    </message>
    <message>
        <source>divergence at the switch on line %1</source>
        <translation>%1 行目の switch でのダイバージェンス</translation>
    </message>
    <message>
        <source>contention on some addresses, since atomic operations go to millions</source>
        <translation>一部のアドレスでの競合 (アトミック操作の対象が数百万に及ぶため)</translation>
    </message>
    <message>
        <source>The driver could not build the counting copy: %1</source>
        <translation>ドライバは集計用のコピーをビルドできませんでした: %1</translation>
    </message>
    <message>
        <source>the launch&apos;s own local size, which is too large for the counters</source>
        <translation>起動本来のローカルサイズ (カウンタには大きすぎます)</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>実行回数</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>演算数</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>FLOP 数</translation>
    </message>
    <message>
        <source>Global bytes</source>
        <translation>グローバル (バイト)</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>コアレッシング</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>アトミック操作</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Measure the device&apos;s peaks to compare that with its roofs.</source>
        <translation>上限と比べるには、デバイスのピーク性能を測定してください。</translation>
    </message>
    <message>
        <source>That is %1 of the fp32 peak, and more than memory delivers, so caches or registers serve a part.</source>
        <translation>これは fp32 ピークの %1 です。メモリの供給量を超えるため、一部はキャッシュかレジスタから供給されています。</translation>
    </message>
    <message>
        <source>That is %1 of the fp32 peak and %2 of the memory bandwidth.</source>
        <translation>これは fp32 ピークの %1、メモリ帯域幅の %2 です。</translation>
    </message>
    <message>
        <source>Counted on %1.</source>
        <translation>%1 で集計しました。</translation>
    </message>
    <message>
        <source>The counts are simulated, since the device could not count. %1</source>
        <translation>デバイスで集計できなかったため、数値はシミュレーションによるものです。%1</translation>
    </message>
    <message>
        <source>Counting %1 on the device…</source>
        <translation>デバイスで %1 を集計しています…</translation>
    </message>
    <message>
        <source>Reading the driver&apos;s code for %1…</source>
        <translation>ドライバが生成した %1 のコードを読み取っています…</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>The debugger has no move &quot;%1&quot;.</source>
        <translation>デバッガに「%1」という操作はありません。</translation>
    </message>
    <message>
        <source>The project has no launch %1.</source>
        <translation>プロジェクトに起動 %1 はありません。</translation>
    </message>
    <message>
        <source>The device counts all work-groups. Only the simulator takes a sample.</source>
        <translation>デバイスはすべてのワークグループを集計します。一部を抽出できるのはシミュレータだけです。</translation>
    </message>
    <message>
        <source>Starting the debugger…</source>
        <translation>デバッガを開始しています…</translation>
    </message>
    <message>
        <source>Searching %1. Work-groups so far: %2.</source>
        <translation>%1 を検索しています。ここまでのワークグループ: %2。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Line %1 writes %2 on %3, and %4 on %5.</source>
        <translation>%1 行目の書き込み先は、%3 では %2、%5 では %4 です。</translation>
    </message>
    <message>
        <source>%1, step %2 of the run, work-item %3:</source>
        <translation>%1、実行のステップ %2、ワークアイテム %3:</translation>
    </message>
    <message>
        <source>It has the same values on both devices. Values compared: %1.</source>
        <translation>値は両方のデバイスで同じです。比較した値: %1。</translation>
    </message>
    <message>
        <source>Yet the launch&apos;s results differ.</source>
        <translation>ただし、起動の結果は異なります。</translation>
    </message>
    <message>
        <source>With the same local size, the results agree within the default tolerance. Name a work-item to compare its values.</source>
        <translation>同じローカルサイズでは、結果は既定の許容誤差の範囲で一致します。値を比較するにはワークアイテムを指定してください。</translation>
    </message>
    <message>
        <source>The value was first seen after this atomic operation. Another at the same time may have set it.</source>
        <translation>この値が最初に見えたのは、このアトミック操作の後です。同時に行われた別の操作が設定した可能性もあります。</translation>
    </message>
    <message>
        <source>The logged launch gave another result, from logging or from the order of its atomic operations.</source>
        <translation>ログを取った起動の結果は異なります。原因はログの記録か、アトミック操作の順序です。</translation>
    </message>
    <message>
        <source>%1 runs as it is, but its logging copy has failed. The driver may have miscompiled that: try the option -cl-opt-disable.</source>
        <translation>%1 はそのままなら動きますが、ログを取るコピーは失敗しました。ドライバが誤ってコンパイルした可能性があります。オプション -cl-opt-disable を試してください。</translation>
    </message>
    <message>
        <source>Cannot allocate %1 of memory: %2.</source>
        <translation>%1 のメモリを確保できません: %2。</translation>
    </message>
    <message>
        <source>Counting changed the launch&apos;s result, so the counts may be wrong.</source>
        <translation>計数によって起動の結果が変わったため、カウントは正しくない可能性があります。</translation>
    </message>
    <message>
        <source>whether counting kept the result, which depends on the order of work-items</source>
        <translation>計数後も結果が同じかどうか (結果はワークアイテムの順序に依存します)</translation>
    </message>
    <message>
        <source>%1 takes %2, does %3 and asks for %4 of global memory, counting every access.</source>
        <translation>%1 の所要時間は %2、演算は %3、グローバルメモリへの要求は全アクセスを数えて %4 です。</translation>
    </message>
    <message>
        <source>%1 takes %2, has no floating-point work, and asks for %3 of global memory, counting every access.</source>
        <translation>%1 の所要時間は %2 で、浮動小数点演算はなく、グローバルメモリへの要求は全アクセスを数えて %3 です。</translation>
    </message>
    <message>
        <source>That is more than memory delivers, so caches or registers serve a part.</source>
        <translation>これはメモリの供給能力を超えるため、一部はキャッシュかレジスタが供給しています。</translation>
    </message>
    <message>
        <source>That is %1 of the memory bandwidth.</source>
        <translation>これはメモリ帯域幅の %1 です。</translation>
    </message>
    <message>
        <source>No NaN was looked for in kernels whose types the trace lacks: %1. Record it from source.</source>
        <translation>トレースに型情報がないカーネルでは NaN を探していません: %1。ソースから記録してください。</translation>
    </message>
    <message>
        <source>Run or check a kernel, or analyse a trace, and then save its report.</source>
        <translation>カーネルを実行またはチェックするか、トレースを解析してから、レポートを保存してください。</translation>
    </message>
    <message>
        <source>%1 has run without the steps before it.</source>
        <translation>%1 は、それより前のステップなしで実行されました。</translation>
    </message>
    <message>
        <source>It got the initial contents, and what is expected after the other steps was not checked.</source>
        <translation>初期内容が渡され、他のステップの後の期待値は検査されていません。</translation>
    </message>
    <message>
        <source>No OpenCL driver offers the GPU %1.</source>
        <translation>GPU %1 を提供する OpenCL ドライバがありません。</translation>
    </message>
    <message>
        <source>Install its vendor&apos;s own graphics driver, since Windows&apos; basic one has no OpenCL, and then restart Windows.</source>
        <translation>Windows の基本ドライバには OpenCL がないため、ベンダー純正のグラフィックスドライバをインストールし、Windows を再起動してください。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Use a name such as %2.</source>
        <translation>文字コード「%1」は不明です。%2 などの名前を指定してください。</translation>
    </message>
    <message>
        <source>This needs %1. Install it, and add its folder to PATH.</source>
        <translation>%1 が必要です。インストールして、そのフォルダーを PATH に追加してください。</translation>
    </message>
    <message>
        <source>The driver needs a library that is missing or too old. Install it, or add its folder to %1.</source>
        <translation>ドライバに必要なライブラリがないか、古すぎます。インストールするか、そのフォルダーを %1 に追加してください。</translation>
    </message>
    <message>
        <source>This loader ignores it, so other programs do not see those drivers. Name each in the registry instead.</source>
        <translation>このローダーはこの変数を無視するため、他のプログラムからはそれらのドライバが見えません。代わりにレジストリに登録してください。</translation>
    </message>
    <message>
        <source>Windows has no OpenCL.dll, so programs that use OpenCL do not start.</source>
        <translation>Windows に OpenCL.dll がないため、OpenCL を使うプログラムは起動しません。</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s own graphics driver, which brings it.</source>
        <translation>GPU ベンダー製のグラフィックスドライバをインストールしてください。それに含まれています。</translation>
    </message>
    <message>
        <source>Unpack cldeck again, and see that no virus scanner has removed cldeck-worker.exe.</source>
        <translation>cldeck を展開し直し、ウイルス対策ソフトが cldeck-worker.exe を削除していないか確認してください。</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s own graphics driver, or Intel&apos;s CPU Runtime for OpenCL to use the processor.</source>
        <translation>GPU ベンダー製のグラフィックスドライバをインストールしてください。プロセッサーを使うには Intel CPU Runtime for OpenCL をインストールします。</translation>
    </message>
    <message>
        <source>This cldeck was built without minizip, so it reads no .npz file. Save the array as .npy.</source>
        <translation>この cldeck は minizip なしでビルドされているため、.npz ファイルを読み込めません。配列を .npy で保存してください。</translation>
    </message>
    <message>
        <source>This needs %1, which the OpenCL loader or the driver lacks. Install a driver for a later version of OpenCL.</source>
        <translation>%1 が必要ですが、OpenCL ローダーまたはドライバにありません。より新しいバージョンの OpenCL に対応したドライバをインストールしてください。</translation>
    </message>
    <message>
        <source>This needs cldeck&apos;s plugin for Oclgrind, which is for Linux only. Install cldeck and Oclgrind in WSL, or use the sanitizer, the debugger or the profile on the device.</source>
        <translation>Oclgrind 用の cldeck プラグインが必要ですが、Linux 専用です。WSL に cldeck と Oclgrind をインストールするか、サニタイザ、デバッガ、プロファイルをデバイス上で使ってください。</translation>
    </message>
    <message>
        <source>On Windows, a target needs a host to log in to.</source>
        <translation>Windows では、ターゲットにログイン先のホストが必要です。</translation>
    </message>
    <message>
        <source>%1 ended while it ran the kernel &quot;%2&quot;.</source>
        <translation>%1 はカーネル「%2」の実行中に終了しました。</translation>
    </message>
    <message>
        <source>This needs libclang. Install the package libclang-15-dev, and build cldeck again if it has no cldeck-lsp.</source>
        <translation>libclang が必要です。パッケージ libclang-15-dev をインストールし、cldeck-lsp がない場合は cldeck をビルドし直してください。</translation>
    </message>
    <message>
        <source>This needs libclang. Install LLVM 15 or later for Windows, in its usual folder or with its bin folder in PATH.</source>
        <translation>libclang が必要です。Windows 版 LLVM 15 以降を既定のフォルダーにインストールするか、その bin フォルダーを PATH に追加してください。</translation>
    </message>
    <message>
        <source>The cause may be a data race, which a check finds.</source>
        <translation>原因はデータ競合かもしれません。チェックで見つかります。</translation>
    </message>
    <message>
        <source>Override %1 was not used: no such kernel was launched from its program. The source may have changed, or come as an unknown binary: then empty the application&apos;s cache, or turn it off.</source>
        <translation>オーバーライド %1 は使われませんでした。そのプログラムから該当するカーネルは起動されていません。ソースが変わったか、未知のバイナリとして読み込まれた可能性があります。後者の場合は、アプリケーションのキャッシュを空にするか無効にしてください。</translation>
    </message>
    <message>
        <source>A trace keeps neither its input nor most variables. If it needs those, record a script that provides them.</source>
        <translation>トレースには標準入力も大半の環境変数も保存されません。それらが必要な場合は、それらを与えるスクリプトを記録してください。</translation>
    </message>
    <message>
        <source>Run alone, the original writes out of bounds, and the edit does not. Missing writes were not looked for.</source>
        <translation>単独で実行すると、元のコードは範囲外に書き込みますが、編集後は書き込みません。書き込みの欠落は調べていません。</translation>
    </message>
    <message>
        <source>Run alone, the edit goes out of bounds, as the original does. %1</source>
        <translation>単独で実行すると、編集後も元のコードと同じく範囲外にアクセスします。%1</translation>
    </message>
    <message>
        <source>The cause may be a data race, which a check of the extracted launch finds.</source>
        <translation>原因はデータ競合かもしれません。起動を抽出してチェックすると見つかります。</translation>
    </message>
    <message>
        <source>Recording works.</source>
        <translation>記録は動作します。</translation>
    </message>
    <message>
        <source>The editor&apos;s help, the sanitizer, the debugger and the profile are not available.</source>
        <translation>エディタの入力支援、サニタイザ、デバッガ、プロファイルは使用できません。</translation>
    </message>
    <message>
        <source>The expression leaves 64 bits on its way, and would be rounded. Expect a file or another variable.</source>
        <translation>式の途中で 64 ビットを超えるため、丸められてしまいます。期待値にはファイルか別の変数を指定してください。</translation>
    </message>
    <message>
        <source>Override %1 was not used: override %2 comes first for %3.</source>
        <translation>オーバーライド %1 は使われませんでした: %3 にはオーバーライド %2 が先に適用されます。</translation>
    </message>
    <message>
        <source>No candidate is both verified and faster, of %1 tried.</source>
        <translation>試した %1 個の候補に、検証に通り、かつ速いものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The search is exhaustive, over %1 {candidate|candidates}.</source>
        <translation>
            <numerusform>%1 個の候補を全探索します。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not verified: the only change that is expected of it is to NaN.</source>
        <translation>%1 は未検証です。期待されている変化は NaN になることだけです。</translation>
    </message>
    <message>
        <source>The bytes of %1 differ, but the kernel casts it to %2, and as that type it matches.</source>
        <translation>%1 のバイトは異なりますが、カーネルは %2 にキャストしており、その型として見れば一致します。</translation>
    </message>
    <message>
        <source>Not comparable: only one recording has data or checks</source>
        <translation>比較できません: データまたはチェックがあるのは片方の記録だけです</translation>
    </message>
    <message>
        <source>no launch changed what the application reads, other than to NaN.</source>
        <translation>アプリケーションが読み取る内容を NaN 以外の値に変更した起動はありません。</translation>
    </message>
    <message>
        <source>%1 changed nothing or made only NaNs, so a wrong kernel would pass too.</source>
        <translation>%1 は何も変更しなかったか NaN だけを生成したため、誤ったカーネルでも合格します。</translation>
    </message>
    <message>
        <source>A wrong kernel would pass too: the launches change no result, other than to NaN.</source>
        <translation>誤ったカーネルでも合格します。どの起動も結果を NaN 以外の値に変更しません。</translation>
    </message>
    <message>
        <source>An OpenCL driver is installed, but it failed, and no other offers a device.</source>
        <translation>OpenCL ドライバはインストールされていますが、動作に失敗しました。ほかにデバイスを提供するドライバはありません。</translation>
    </message>
    <message>
        <source>the results of %1 differ, but so do its inputs.</source>
        <translation>%1 の結果は異なりますが、その入力も異なっています。</translation>
    </message>
    <message>
        <source>the bytes of %1 differ, but it may hold the type %2, and as that it matches.</source>
        <translation>%1 のバイト列は異なりますが、内容は %2 型の可能性があり、その型としては一致します。</translation>
    </message>
</context>
<context>
    <name>cldeck::NewAnalysis</name>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このコンピュータ</translation>
    </message>
    <message>
        <source>Name of the result</source>
        <translation>結果の名前</translation>
    </message>
    <message>
        <source>Start Paused</source>
        <translation>一時停止で開始</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>What</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>API and timeline</source>
        <translation>API とタイムライン</translation>
    </message>
    <message>
        <source>Calls and device times. It slows the application least.</source>
        <translation>呼び出しとデバイスの時間を記録します。アプリケーションの速度低下が最も小さい方法です。</translation>
    </message>
    <message>
        <source>With data</source>
        <translation>データ付き</translation>
    </message>
    <message>
        <source>Host and device interaction</source>
        <translation>ホストとデバイスの連携</translation>
    </message>
    <message>
        <source>Also call stacks, to see which line of the host kept the device waiting.</source>
        <translation>コールスタックも記録し、ホストのどの行がデバイスを待たせたかを調べます。</translation>
    </message>
    <message>
        <source>Run under aocl profile</source>
        <translation>aocl profile で実行</translation>
    </message>
    <message>
        <source>For stalls, occupancy and bandwidth by source line. The FPGA design must be built with -Xsprofile.</source>
        <translation>ソース行ごとのストール、占有率、帯域幅を調べます。FPGA デザインは -Xsprofile 付きでビルドする必要があります。</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Also what memory held around each launch, for a device that the reader of the trace lacks. It takes much time.</source>
        <translation>各起動の前後のメモリの内容も記録します。トレースを読む人が持っていないデバイス向けです。時間がかかります。</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>入力付き</translation>
    </message>
    <message>
        <source>Also what the host gave the device, so that the run can be replayed and any launch opened.</source>
        <translation>ホストがデバイスに渡した内容も記録します。実行をリプレイしたり、任意の起動を開いたりできます。</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>サニタイザ</translation>
    </message>
    <message>
        <source>Also checks every launch for memory faults and undefined arithmetic. It slows the kernels.</source>
        <translation>すべての起動でメモリの誤りと未定義の演算も検査します。カーネルは遅くなります。</translation>
    </message>
</context>
<context>
    <name>cldeck::ObjectsPanel</name>
    <message>
        <source>Grouping</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>By context</source>
        <translation>コンテキスト別</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>デバイス別</translation>
    </message>
    <message>
        <source>Type of object</source>
        <translation>オブジェクトの種類</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>The objects that exist at the selected call appear here.</source>
        <translation>選択した呼び出しの時点で存在するオブジェクトがここに表示されます。</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>解放済み</translation>
    </message>
</context>
<context>
    <name>cldeck::OccupancyView</name>
    <message>
        <source>Occupancy by work-group size</source>
        <translation>ワークグループサイズ別の占有率</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>ワークグループサイズ</translation>
    </message>
    <message>
        <source>Occupancy (%)</source>
        <translation>占有率 (%)</translation>
    </message>
</context>
<context>
    <name>cldeck::OptionsDialog</name>
    <message>
        <source>Paste a compiler&apos;s command line</source>
        <translation>コンパイラのコマンドラインを貼り付け</translation>
    </message>
    <message>
        <source>Build Options</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>その他のオプション</translation>
    </message>
    <message>
        <source>Choose one, or type a name and save</source>
        <translation>選択するか、名前を入力して保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Standard options</source>
        <translation>標準オプション</translation>
    </message>
    <message>
        <source>Defines and include paths</source>
        <translation>マクロ定義とインクルードパス</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Define or folder</source>
        <translation>マクロ定義またはフォルダ</translation>
    </message>
    <message>
        <source>Add Define</source>
        <translation>マクロを追加</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>フォルダを追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Type a name for the configuration first.</source>
        <translation>先に構成の名前を入力してください。</translation>
    </message>
    <message>
        <source>Import Its Options</source>
        <translation>オプションを取り込む</translation>
    </message>
</context>
<context>
    <name>cldeck::OriginBanner</name>
    <message>
        <source>Put Back and Compare</source>
        <translation>反映して比較</translation>
    </message>
    <message>
        <source>Export as Patch…</source>
        <translation>パッチをエクスポート…</translation>
    </message>
    <message>
        <source>Record Again without Caches</source>
        <translation>キャッシュなしで再記録</translation>
    </message>
    <message>
        <source>Extracted from: %1</source>
        <translation>抽出元: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>Export as Overrides…</source>
        <translation>オーバーライドとしてエクスポート…</translation>
    </message>
    <message>
        <source>Swap into the Running Application on Save</source>
        <translation>保存時に実行中のアプリケーションへ反映</translation>
    </message>
</context>
<context>
    <name>cldeck::OutlinePanel</name>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>The file&apos;s kernels, functions, types and macros appear here.</source>
        <translation>ファイルのカーネル、関数、型、マクロがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>cldeck::OverridesPanel</name>
    <message>
        <source>Tuned kernels</source>
        <translation>チューニングしたカーネル</translation>
    </message>
    <message>
        <source>Tune the Application…</source>
        <translation>アプリケーションをチューニング…</translation>
    </message>
    <message>
        <source>Also Tune Options That Change Rounding</source>
        <translation>丸めが変わるオプションも試す</translation>
    </message>
    <message>
        <source>Run with Overrides…</source>
        <translation>オーバーライドを適用して実行…</translation>
    </message>
    <message>
        <source>Tune the Application finds faster sizes and constants for its costliest kernels, and verifies them in the application.</source>
        <translation>「アプリケーションをチューニング」は、時間のかかるカーネルのより速いサイズと定数を探し、アプリケーション内で検証します。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>信頼して実行</translation>
    </message>
    <message>
        <source>%1, with overrides</source>
        <translation>%1（オーバーライドあり）</translation>
    </message>
</context>
<context>
    <name>cldeck::PeaksPage</name>
    <message>
        <source>Measure Peaks</source>
        <translation>ピーク性能を測定</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>ピーク性能</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算術演算</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Measure the most that this device can do. It takes a few seconds.</source>
        <translation>このデバイスの最大性能を測定します。数秒かかります。</translation>
    </message>
    <message>
        <source>Choose a device of this machine.</source>
        <translation>このマシンのデバイスを選んでください。</translation>
    </message>
    <message>
        <source>Billion operations/s</source>
        <translation>10 億演算/秒</translation>
    </message>
</context>
<context>
    <name>cldeck::PlatformTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>プラットフォームとデバイス</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1 (デバイスなし)</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>ドライバ: %1</translation>
    </message>
    <message>
        <source>Loader: %1</source>
        <translation>ローダー: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::Preferences</name>
    <message>
        <source>System Language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>システムのテーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
</context>
<context>
    <name>cldeck::ProbePanel</name>
    <message>
        <source>Probe This Line</source>
        <translation>この行をプローブ</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Second device</source>
        <translation>2 台目のデバイス</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>No second device</source>
        <translation>2 台目なし</translation>
    </message>
    <message>
        <source>Put the cursor on a line and type an expression, to see each work-item&apos;s value on the real device.</source>
        <translation>行にカーソルを置いて式を入力すると、実デバイスでの各ワークアイテムの値を確認できます。</translation>
    </message>
    <message>
        <source>Hit number</source>
        <translation>何回目の通過か</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>通過回数</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>最後の通過</translation>
    </message>
</context>
<context>
    <name>cldeck::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>補足</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Related call</source>
        <translation>関連する呼び出し</translation>
    </message>
    <message>
        <source>Failed calls, leaks and missing dependencies appear here.</source>
        <translation>失敗した呼び出し、リーク、依存関係の欠落がここに表示されます。</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No problem so far.</source>
        <translation>今のところ問題はありません。</translation>
    </message>
    <message>
        <source>Open at This Line</source>
        <translation>この行を開く</translation>
    </message>
    <message>
        <source>Debug It</source>
        <translation>デバッグする</translation>
    </message>
</context>
<context>
    <name>cldeck::ProcessorPage</name>
    <message>
        <source>Choose a CPU device of this machine to see its processor and the compiler flags for it.</source>
        <translation>このマシンの CPU デバイスを選ぶと、プロセッサとそのコンパイラフラグが表示されます。</translation>
    </message>
</context>
<context>
    <name>cldeck::ProfilePanel</name>
    <message>
        <source>Profile Lines</source>
        <translation>行ごとにプロファイル</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>ルーフライン</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>演算強度</translation>
    </message>
    <message>
        <source>Profile in the Simulator</source>
        <translation>シミュレータでプロファイル</translation>
    </message>
    <message>
        <source>Profile All Work-Groups in the Simulator</source>
        <translation>シミュレータで全ワークグループをプロファイル</translation>
    </message>
    <message>
        <source>Counts by line</source>
        <translation>行ごとの集計</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Count what each line costs, and see what to change.</source>
        <translation>各行のコストを集計し、何を変えるべきかを確認します。</translation>
    </message>
    <message>
        <source>Kernel analysis</source>
        <translation>カーネル解析</translation>
    </message>
    <message>
        <source>The counts establish no cause of slowness.</source>
        <translation>集計からは、遅さの原因を特定できません。</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectBuilder</name>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>The driver&apos;s own log appears here after a build.</source>
        <translation>ビルドすると、ここにドライバ自身のログが表示されます。</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectFiles</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>名前を付けてプロジェクトを保存…</translation>
    </message>
    <message>
        <source>Add Source to Project…</source>
        <translation>プロジェクトにソースを追加…</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>cldeck projects (*.cldeck)</source>
        <translation>cldeck プロジェクト (*.cldeck)</translation>
    </message>
    <message>
        <source>Add Source to Project</source>
        <translation>プロジェクトにソースを追加</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save these changes first?</source>
        <translation>先に次の変更を保存しますか？</translation>
    </message>
    <message>
        <source>The project&apos;s arguments did not fit its kernels, and were adjusted. Check them before you save.</source>
        <translation>プロジェクトの引数がカーネルに合わなかったため調整しました。保存する前に確認してください。</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it has unsaved edits here.</source>
        <translation>別のプログラムが %1 を変更しましたが、ここには未保存の編集があります。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>編集内容を保持</translation>
    </message>
    <message>
        <source>New Kernel from Template…</source>
        <translation>テンプレートから新規カーネル…</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>新規カーネル</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Restore This Example…</source>
        <translation>このサンプルを復元…</translation>
    </message>
    <message>
        <source>Restore the Example</source>
        <translation>サンプルの復元</translation>
    </message>
    <message>
        <source>Replace your changes to this example with the original?</source>
        <translation>このサンプルへの変更を破棄して、元の内容に戻しますか？</translation>
    </message>
    <message>
        <source>Sources (%1)</source>
        <translation>ソース (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Linked sources</source>
        <translation>リンクするソース</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>プロジェクトから除外</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
</context>
<context>
    <name>cldeck::PropertyView</name>
    <message>
        <source>Search by label, value or CL_ name</source>
        <translation>項目名、値、CL_ 名で検索</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>OpenCL name</source>
        <translation>OpenCL 名</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
</context>
<context>
    <name>cldeck::QueuePanel</name>
    <message>
        <source>Command Queue</source>
        <translation>コマンドキュー</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Waits for calls</source>
        <translation>依存する呼び出し</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>すべてのキュー</translation>
    </message>
    <message>
        <source>As of call %1</source>
        <translation>呼び出し %1 の時点</translation>
    </message>
    <message>
        <source>The commands of each queue appear here, as they were at the selected call.</source>
        <translation>各キューのコマンドが、選択した呼び出しの時点の状態でここに表示されます。</translation>
    </message>
    <message>
        <source>Wait time</source>
        <translation>待ち時間</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>実行時間</translation>
    </message>
</context>
<context>
    <name>cldeck::RecordDialog</name>
    <message>
        <source>A new file in the working folder</source>
        <translation>作業フォルダ内の新しいファイル</translation>
    </message>
    <message>
        <source>Call stacks of the host</source>
        <translation>ホストのコールスタック</translation>
    </message>
    <message>
        <source>Record an Application</source>
        <translation>アプリケーションの記録</translation>
    </message>
    <message>
        <source>For a program that does not work with LD_AUDIT. Its loader must support layers.</source>
        <translation>LD_AUDIT では動作しないプログラム向けです。ローダーがレイヤーに対応している必要があります。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Also record</source>
        <translation>あわせて記録</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Load as an OpenCL layer only</source>
        <translation>OpenCL レイヤーとしてのみ読み込む</translation>
    </message>
    <message>
        <source>The inputs, so that it can be replayed</source>
        <translation>リプレイ用の入力</translation>
    </message>
    <message>
        <source>Memory around each launch of</source>
        <translation>起動前後のメモリ（対象）</translation>
    </message>
    <message>
        <source>Hide its cache of binaries, so that it builds from source</source>
        <translation>バイナリのキャッシュを隠し、ソースからビルドさせる</translation>
    </message>
    <message>
        <source>Ask the driver for the parameters of kernels, and not libclang</source>
        <translation>カーネルのパラメータを libclang ではなくドライバに問い合わせる</translation>
    </message>
    <message>
        <source>The driver then compiles the programs again.</source>
        <translation>その場合、ドライバはプログラムをコンパイルし直します。</translation>
    </message>
    <message>
        <source>All kernels</source>
        <translation>すべてのカーネル</translation>
    </message>
    <message>
        <source>Contents, at most</source>
        <translation>内容の上限</translation>
    </message>
    <message>
        <source>Check every launch for faults, which slows the kernels</source>
        <translation>すべての起動を検査する（カーネルは遅くなります）</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>サニタイザ</translation>
    </message>
</context>
<context>
    <name>cldeck::Recovery</name>
    <message>
        <source>cldeck did not close properly. It kept the unsaved edits to %1.</source>
        <translation>cldeck は正常に終了しませんでした。%1 の未保存の編集内容が残っています。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>cldeck::ReplayModel</name>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>cldeck::ReplayPanel</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Stop the Replay</source>
        <translation>リプレイを停止</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>比較の基準</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>B beside A</source>
        <translation>B と A を並べる</translation>
    </message>
    <message>
        <source>Where Did This Come From?</source>
        <translation>この値の出どころ</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Run the trace on a device, or on two, to find the first launch that goes wrong.</source>
        <translation>トレースを 1 つまたは 2 つのデバイスで実行し、最初に結果が狂う起動を見つけます。</translation>
    </message>
    <message>
        <source>A trace that was recorded with its inputs can be replayed here, on any device.</source>
        <translation>入力付きで記録したトレースは、ここで任意のデバイス上でリプレイできます。</translation>
    </message>
    <message>
        <source>Select a launch to see its results.</source>
        <translation>起動を選択すると、その結果が表示されます。</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>信頼して実行</translation>
    </message>
    <message>
        <source>Replaying up to this call…</source>
        <translation>この呼び出しまでリプレイ中…</translation>
    </message>
    <message>
        <source>B minus A</source>
        <translation>B − A</translation>
    </message>
    <message>
        <source>Debug the Difference</source>
        <translation>違いをデバッグ</translation>
    </message>
    <message>
        <source>Replay and Find the First NaN</source>
        <translation>リプレイして最初の NaN を探す</translation>
    </message>
</context>
<context>
    <name>cldeck::ReportPanel</name>
    <message>
        <source>Total time, %1</source>
        <translation>合計時間 (%1)</translation>
    </message>
    <message>
        <source>Bandwidth, GiB/s</source>
        <translation>帯域幅 (GiB/s)</translation>
    </message>
</context>
<context>
    <name>cldeck::ResultPanel</name>
    <message>
        <source>The time, the rates and the verdict appear here after a run.</source>
        <translation>実行すると、ここに時間、スループット、判定が表示されます。</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>時間の中央値</translation>
    </message>
    <message>
        <source>Since the last run</source>
        <translation>前回の実行との比較</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>初回の実行です。</translation>
    </message>
    <message>
        <source>%1 of the device&apos;s peak</source>
        <translation>デバイスのピーク性能の %1</translation>
    </message>
    <message>
        <source>As if each of the launch&apos;s buffers were read or written once.</source>
        <translation>起動の各バッファを 1 回読み書きしたとみなした値です。</translation>
    </message>
    <message>
        <source>Arithmetic rate</source>
        <translation>演算性能</translation>
    </message>
    <message>
        <source>&quot;Profile&quot; counts the operations.</source>
        <translation>「プロファイル」で演算数を集計できます。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>結果の正しさ</translation>
    </message>
    <message>
        <source>No variable has an expected result. Set one in the Data panel.</source>
        <translation>期待値のある変数がありません。「データ」パネルで設定できます。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Above the memory&apos;s peak, so caches serve it</source>
        <translation>メモリのピーク超え (キャッシュが供給)</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未確認: %1</translation>
    </message>
    <message>
        <source>The expected results are for other launches than these.</source>
        <translation>期待値は、これら以外の起動に対するものです。</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>実効帯域幅</translation>
    </message>
    <message>
        <source>Each buffer counted once</source>
        <translation>各バッファを 1 回として計算</translation>
    </message>
</context>
<context>
    <name>cldeck::RoundTrip</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Record It Again</source>
        <translation>再記録</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1、起動 %2</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1、編集後</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>信頼して実行</translation>
    </message>
    <message>
        <source>%1, with data</source>
        <translation>%1 (データ付き)</translation>
    </message>
    <message>
        <source>Record Both with Data</source>
        <translation>両方をデータ付きで記録</translation>
    </message>
</context>
<context>
    <name>cldeck::RunHistoryPanel</name>
    <message>
        <source>Go Back to This Run</source>
        <translation>この実行に戻る</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Changes since the run before</source>
        <translation>直前の実行からの変更点</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Each run appears here, with its speed-up and what you changed for it.</source>
        <translation>各実行が、速度向上率と変更点とともにここに表示されます。</translation>
    </message>
    <message>
        <source>The source and the options are those of run %1.</source>
        <translation>ソースとオプションは実行 %1 と同じです。</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>初回の実行です。</translation>
    </message>
</context>
<context>
    <name>cldeck::SearchPanel</name>
    <message>
        <source>Find in files</source>
        <translation>ファイルを横断して検索</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致箇所</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>The first %1 matches</source>
        <translation>最初の %1 件の一致</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
</context>
<context>
    <name>cldeck::SettingsDialog</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Size of the code font</source>
        <translation>コードのフォントサイズ</translation>
    </message>
    <message>
        <source>Driver time-out in seconds</source>
        <translation>ドライバのタイムアウト (秒)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Timed repeats of a launch</source>
        <translation>起動ごとの計測回数</translation>
    </message>
    <message>
        <source>Until stable</source>
        <translation>安定するまで</translation>
    </message>
    <message>
        <source>Seed of the tuner</source>
        <translation>チューニングのシード</translation>
    </message>
    <message>
        <source>Code font</source>
        <translation>コードのフォント</translation>
    </message>
    <message>
        <source>Tab width</source>
        <translation>タブ幅</translation>
    </message>
    <message>
        <source>Indent with tabs</source>
        <translation>タブでインデント</translation>
    </message>
    <message>
        <source>Auto-close brackets</source>
        <translation>括弧を自動で閉じる</translation>
    </message>
    <message>
        <source>Parallel builds while tuning</source>
        <translation>チューニング時の並列ビルド数</translation>
    </message>
    <message>
        <source>One per core</source>
        <translation>コアごとに 1 つ</translation>
    </message>
</context>
<context>
    <name>cldeck::Shell</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>About cldeck</source>
        <translation>cldeck について</translation>
    </message>
    <message>
        <source>An OpenCL device explorer and kernel workbench.</source>
        <translation>OpenCL のデバイスエクスプローラー兼カーネルワークベンチです。</translation>
    </message>
    <message>
        <source>The source is under the MIT licence. With Qt Charts and QScintilla, this program is under the GPL 3.0. The translations are model-written.</source>
        <translation>ソースには MIT ライセンスが適用されます。Qt Charts と QScintilla を含むこのプログラムには GPL 3.0 が適用されます。翻訳は AI モデルが作成したものです。</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近のファイルを開く</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>最近のファイルなし</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>新規カーネル</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Command Palette</source>
        <translation>コマンドパレット</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>デバイスを検出中…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>デバイスなし</translation>
    </message>
    <message>
        <source>Choose Device</source>
        <translation>デバイスを選択</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>FPGA profiles (*.json)</source>
        <translation>FPGA プロファイル (*.json)</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>%1 に接続中…</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>%1 に接続</translation>
    </message>
    <message>
        <source>Help on This View</source>
        <translation>この画面のヘルプ</translation>
    </message>
    <message>
        <source>Quick Start</source>
        <translation>クイックスタート</translation>
    </message>
    <message>
        <source>Copy the Last Report as JSON</source>
        <translation>直前のレポートを JSON としてコピー</translation>
    </message>
    <message>
        <source>Kernels, projects and traces (%1)</source>
        <translation>カーネル、プロジェクト、トレース (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>データファイル (%1)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>キーボードショートカット…</translation>
    </message>
    <message>
        <source>Maximise or Restore the Panel</source>
        <translation>パネルを最大化 / 元に戻す</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>デバッグ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>レポートの保存</translation>
    </message>
    <message>
        <source>Save the Last Report as SARIF or JUnit XML…</source>
        <translation>最後のレポートを SARIF または JUnit XML で保存…</translation>
    </message>
</context>
<context>
    <name>cldeck::SpaceDialog</name>
    <message>
        <source>Tuning Space</source>
        <translation>チューニング空間</translation>
    </message>
    <message>
        <source>auto for all that are legal, or a list such as 16, 16; 32, 8</source>
        <translation>有効なものすべてなら auto、または 16, 16; 32, 8 のようなリスト</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Local sizes</source>
        <translation>ローカルサイズ</translation>
    </message>
    <message>
        <source>Tolerance without expectations</source>
        <translation>期待値がない場合の許容誤差</translation>
    </message>
    <message>
        <source>Floating-point operations</source>
        <translation>浮動小数点演算数</translation>
    </message>
    <message>
        <source>The first, with the time of all launches</source>
        <translation>最初のカーネル (時間は全起動の合計)</translation>
    </message>
    <message>
        <source>Scratch variables</source>
        <translation>作業用変数</translation>
    </message>
    <message>
        <source>Intermediate results, which may differ between candidates</source>
        <translation>候補ごとに異なってもよい中間結果</translation>
    </message>
    <message>
        <source>Defines, one per line</source>
        <translation>マクロ定義 (1 行に 1 つ)</translation>
    </message>
    <message>
        <source>Options, one choice per line</source>
        <translation>オプション (1 行に 1 つの選択肢)</translation>
    </message>
    <message>
        <source>Constraints, one per line</source>
        <translation>制約 (1 行に 1 つ)</translation>
    </message>
</context>
<context>
    <name>cldeck::StartPanel</name>
    <message>
        <source>Examples and recent files</source>
        <translation>サンプルと最近のファイル</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近のファイル</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>新規カーネル</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
</context>
<context>
    <name>cldeck::StopBar</name>
    <message>
        <source>Breakpoints…</source>
        <translation>ブレークポイント…</translation>
    </message>
    <message>
        <source>Pause at the Next Call</source>
        <translation>次の呼び出しで一時停止</translation>
    </message>
    <message>
        <source>Next Call</source>
        <translation>次の呼び出し</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Attach gdb</source>
        <translation>gdb をアタッチ</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Stopped before call %1, %2</source>
        <translation>呼び出し %1 (%2) の前で停止</translation>
    </message>
    <message>
        <source>Stopped after call %1, %2: %3</source>
        <translation>呼び出し %1 (%2) の後で停止: %3</translation>
    </message>
    <message>
        <source>No terminal could be opened. Run this in one: %1</source>
        <translation>端末を開けませんでした。端末で次を実行してください: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::SummaryView</name>
    <message>
        <source>In the selected range:</source>
        <translation>選択範囲内:</translation>
    </message>
    <message>
        <source>Data was recorded, so the recorder waited for each launch, and nothing overlaps.</source>
        <translation>データを記録したため、レコーダーは起動ごとに完了を待っており、処理は重なっていません。</translation>
    </message>
</context>
<context>
    <name>cldeck::SweepPanel</name>
    <message>
        <source>Sweep Sizes</source>
        <translation>サイズをスイープ</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>On all compared devices</source>
        <translation>比較対象の全デバイスで</translation>
    </message>
    <message>
        <source>See how time and throughput change with the size of the problem.</source>
        <translation>問題のサイズによる時間とスループットの変化を確認します。</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Bytes/s</source>
        <translation>バイト/秒</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>アイテム/秒</translation>
    </message>
</context>
<context>
    <name>cldeck::Table</name>
    <message>
        <source>Export as CSV</source>
        <translation>CSV にエクスポート</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV にエクスポート…</translation>
    </message>
</context>
<context>
    <name>cldeck::TargetActions</name>
    <message>
        <source>Targets…</source>
        <translation>ターゲット…</translation>
    </message>
    <message>
        <source>Connect to This Target</source>
        <translation>このターゲットに接続</translation>
    </message>
    <message>
        <source>Disconnect from This Target</source>
        <translation>このターゲットから切断</translation>
    </message>
    <message>
        <source>Survey This Cluster</source>
        <translation>このクラスターを調査</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>cldeck::TargetsDialog</name>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Test connects, and runs a small kernel on each device. For Slurm, it asks for an allocation.</source>
        <translation>「テスト」は接続して、各デバイスで小さなカーネルを実行します。Slurm ではリソースの割り当てを要求します。</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>ターゲットを追加</translation>
    </message>
    <message>
        <source>Remove this target</source>
        <translation>このターゲットを削除</translation>
    </message>
    <message>
        <source>A host, through ssh</source>
        <translation>ホスト (ssh 経由)</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Slurm クラスター</translation>
    </message>
    <message>
        <source>Android, through adb</source>
        <translation>Android (adb 経由)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The login node; empty for this machine</source>
        <translation>ログインノード。このマシンの場合は空欄</translation>
    </message>
    <message>
        <source>List Partitions</source>
        <translation>パーティションを一覧表示</translation>
    </message>
    <message>
        <source>List Phones</source>
        <translation>スマートフォンを一覧表示</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>新しいターゲット</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::TemplateDialog</name>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>One work-item for each element</source>
        <translation>要素ごとに 1 つのワークアイテム</translation>
    </message>
    <message>
        <source>A grid with neighbours</source>
        <translation>隣接セルを使う格子</translation>
    </message>
    <message>
        <source>An image filter</source>
        <translation>イメージフィルタ</translation>
    </message>
    <message>
        <source>A sum in local memory</source>
        <translation>ローカルメモリでの合計</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>ソースコード</translation>
    </message>
</context>
<context>
    <name>cldeck::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1、開始 %2</translation>
    </message>
</context>
<context>
    <name>cldeck::TimingsPanel</name>
    <message>
        <source>Timings</source>
        <translation>実行時間</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最遅</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>計測回数</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>計測元</translation>
    </message>
    <message>
        <source>Each launch&apos;s time appears here after a run.</source>
        <translation>実行すると、ここに起動ごとの実行時間が表示されます。</translation>
    </message>
    <message>
        <source>host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Pin Times as Baseline</source>
        <translation>時間を基準として固定</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基準との比較</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>キュー待ち</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>開始待ち</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Build %1. Transfers of %2: %3 to the device, %4 back.</source>
        <translation>ビルド %1。%2 の転送: デバイスへ %3、ホストへ %4。</translation>
    </message>
    <message>
        <source>As if each of the launch&apos;s buffers were read or written once.</source>
        <translation>起動の各バッファを 1 回読み書きしたとみなした値です。</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>基準を読み込む…</translation>
    </message>
    <message>
        <source>Output of %1 (*.json)</source>
        <translation>%1 の出力 (*.json)</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>アイテム/秒</translation>
    </message>
    <message>
        <source>Bytes/s</source>
        <translation>バイト/秒</translation>
    </message>
    <message>
        <source>The device&apos;s timestamps are invalid, so this is the host&apos;s wait for the launch.</source>
        <translation>デバイスのタイムスタンプが無効なため、これはホストが起動の完了を待った時間です。</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceDocument</name>
    <message>
        <source>Total time, %1</source>
        <translation>合計時間 (%1)</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>起動回数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最遅</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>計測元</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>The time of each kernel that a trace launches appears here.</source>
        <translation>トレース内で起動された各カーネルの時間がここに表示されます。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>The time of each function that a trace calls appears here.</source>
        <translation>トレース内で呼び出された各関数の時間がここに表示されます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Save the Program&apos;s Binary</source>
        <translation>プログラムのバイナリを保存</translation>
    </message>
    <message>
        <source>Name the Object…</source>
        <translation>オブジェクトに名前を付ける…</translation>
    </message>
    <message>
        <source>Show the Object&apos;s Calls</source>
        <translation>オブジェクトの呼び出しを表示</translation>
    </message>
    <message>
        <source>Save the Program&apos;s Binary…</source>
        <translation>プログラムのバイナリを保存…</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceJobs</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>信頼して実行</translation>
    </message>
    <message>
        <source>Trim the Trace</source>
        <translation>トレースの切り詰め</translation>
    </message>
    <message>
        <source>All that it has</source>
        <translation>すべて残す</translation>
    </message>
    <message>
        <source>Only what a replay needs</source>
        <translation>リプレイに必要なものだけ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Contents of memory</source>
        <translation>メモリの内容</translation>
    </message>
    <message>
        <source>From second</source>
        <translation>開始（秒）</translation>
    </message>
    <message>
        <source>To second</source>
        <translation>終了（秒）</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceMode</name>
    <message>
        <source>Trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>Record an Application…</source>
        <translation>アプリケーションを記録…</translation>
    </message>
    <message>
        <source>Stop the Application</source>
        <translation>アプリケーションを停止</translation>
    </message>
    <message>
        <source>Save Trace As…</source>
        <translation>トレースに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export Shown Calls as CSV…</source>
        <translation>表示中の呼び出しを CSV にエクスポート…</translation>
    </message>
    <message>
        <source>Toggle Bookmark</source>
        <translation>ブックマークの切り替え</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>次のブックマーク</translation>
    </message>
    <message>
        <source>Previous Bookmark</source>
        <translation>前のブックマーク</translation>
    </message>
    <message>
        <source>What a program prints while it is recorded from here appears here.</source>
        <translation>ここから記録したプログラムの出力がここに表示されます。</translation>
    </message>
    <message>
        <source>Record the OpenCL calls of any application, without changing it. Or open a trace.</source>
        <translation>任意のアプリケーションの OpenCL 呼び出しを、変更を加えずに記録できます。トレースを開くこともできます。</translation>
    </message>
    <message>
        <source>Calls shown: %1 of %2</source>
        <translation>表示中の呼び出し: %1 / %2</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>記録中…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No call passes the filter.</source>
        <translation>条件に合う呼び出しはありません。</translation>
    </message>
    <message>
        <source>Waiting for the first OpenCL call…</source>
        <translation>最初の OpenCL 呼び出しを待っています…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Command Queue</source>
        <translation>コマンドキュー</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Record the Faulty Example</source>
        <translation>不具合例を記録</translation>
    </message>
    <message>
        <source>Open in Workbench</source>
        <translation>ワークベンチで開く</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Trim the Trace for Sending…</source>
        <translation>送付用にトレースを切り詰め…</translation>
    </message>
    <message>
        <source>Check Every Launch by Replay</source>
        <translation>リプレイですべての起動を検査</translation>
    </message>
</context>
<context>
    <name>cldeck::TuningPanel</name>
    <message>
        <source>Time budget of a guided search</source>
        <translation>有望な候補を探す制限時間</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>探索の進捗</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Tuning Space…</source>
        <translation>チューニング空間…</translation>
    </message>
    <message>
        <source>Apply Candidate</source>
        <translation>候補を適用</translation>
    </message>
    <message>
        <source>Export Tuning Results…</source>
        <translation>チューニング結果をエクスポート…</translation>
    </message>
    <message>
        <source>Export Tuning Results</source>
        <translation>チューニング結果をエクスポート</translation>
    </message>
    <message>
        <source>Running the project as it is…</source>
        <translation>プロジェクトを現状のまま実行中…</translation>
    </message>
    <message>
        <source>Try local sizes, defines and options, and find the fastest that is still correct.</source>
        <translation>ローカルサイズ、マクロ定義、オプションを試し、結果が正しい最速の組み合わせを探します。</translation>
    </message>
    <message>
        <source>Try all</source>
        <translation>すべて試す</translation>
    </message>
    <message>
        <source>Time budget of a guided search. At 0, every candidate is tried.</source>
        <translation>有望な候補を探す制限時間。0 にすると、すべての候補を試します。</translation>
    </message>
    <message>
        <source>Restart Tuning</source>
        <translation>最初からチューニング</translation>
    </message>
    <message>
        <source>Tune This Define…</source>
        <translation>このマクロをチューニング…</translation>
    </message>
    <message>
        <source>A header of defines, or all results (*.h *.csv *.json *_T4.json)</source>
        <translation>マクロ定義のヘッダー、または全結果 (*.h *.csv *.json *_T4.json)</translation>
    </message>
</context>
<context>
    <name>cldeck::TuningView</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (基準)</translation>
    </message>
    <message>
        <source>%1 – %2, repeats: %3</source>
        <translation>%1 – %2、計測: %3 回</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>縦軸</translation>
    </message>
</context>
<context>
    <name>cldeck::UsagePanel</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Freed at</source>
        <translation>解放時点</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>メモリの推移</translation>
    </message>
    <message>
        <source>Allocations and transfers over time appear here.</source>
        <translation>確保と転送の推移がここに表示されます。</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>確保量</translation>
    </message>
    <message>
        <source>Selected call</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Time, %1</source>
        <translation>時間 (%1)</translation>
    </message>
    <message>
        <source>Allocated, %1</source>
        <translation>確保量 (%1)</translation>
    </message>
    <message>
        <source>Peak: %1, at call %2</source>
        <translation>ピーク: %1 (呼び出し %2)</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation>ホスト→デバイス</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation>デバイス→ホスト</translation>
    </message>
    <message>
        <source>Allocations at the peak</source>
        <translation>ピーク時に確保中のメモリ</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Allocated at</source>
        <translation>確保時点</translation>
    </message>
    <message>
        <source>Transferred, %1</source>
        <translation>転送量 (%1)</translation>
    </message>
</context>
<context>
    <name>cldeck::VariableChoice</name>
    <message>
        <source>New variable</source>
        <translation>新しい変数</translation>
    </message>
</context>
<context>
    <name>cldeck::VariablesForm</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Count or shape</source>
        <translation>要素数または形状</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>変数を追加</translation>
    </message>
    <message>
        <source>Remove the variable</source>
        <translation>変数を削除</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Load Contents from a File…</source>
        <translation>ファイルから内容を読み込む…</translation>
    </message>
</context>
<context>
    <name>cldeck::WorkbenchMode</name>
    <message>
        <source>Open a kernel or a project.</source>
        <translation>カーネルまたはプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>ワークベンチ</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Undo Project Change</source>
        <translation>プロジェクトの変更を元に戻す</translation>
    </message>
    <message>
        <source>Redo Project Change</source>
        <translation>プロジェクトの変更をやり直す</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>実行時間</translation>
    </message>
    <message>
        <source>Stale: the source, the project or the device has changed since this run.</source>
        <translation>古い結果: この実行の後にソース、プロジェクト、またはデバイスが変更されました。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>This run ended after step %1.</source>
        <translation>この実行はステップ %1 の後で終了しました。</translation>
    </message>
    <message>
        <source>Build on All Devices</source>
        <translation>すべてのデバイスでビルド</translation>
    </message>
    <message>
        <source>Build Options…</source>
        <translation>ビルドオプション…</translation>
    </message>
    <message>
        <source>Run on Save</source>
        <translation>保存時に実行</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>Built on %1</source>
        <translation>%1 でビルドに成功</translation>
    </message>
    <message>
        <source>Failed on %1</source>
        <translation>%1 でビルドに失敗</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>デバッガ</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>ワークグループ</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>プローブ</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Trust and Build</source>
        <translation>信頼してビルド</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Add These Files First</source>
        <translation>このソースの前に追加</translation>
    </message>
</context>
</TS>
