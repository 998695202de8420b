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
        <source>Panels</source>
        <translation>パネル</translation>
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
        <source>Chart of times</source>
        <translation>時間のグラフ</translation>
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
        <translation>最初の実行との比較</translation>
    </message>
    <message>
        <source>Floats without a tolerance of their own: %1</source>
        <translation>許容誤差の指定がない浮動小数点数: %1</translation>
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
        <source>The whole text</source>
        <translation>全文</translation>
    </message>
    <message>
        <source>Choose a call to see its arguments and times.</source>
        <translation>呼び出しを選ぶと、その引数と時間が表示されます。</translation>
    </message>
</context>
<context>
    <name>cldeck::DevicesMode</name>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Look for Devices Again</source>
        <translation>デバイスを再検出</translation>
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
        <source>Asking the drivers…</source>
        <translation>ドライバに問い合わせ中…</translation>
    </message>
    <message>
        <source>There is no device to show. Kernels can still be edited.</source>
        <translation>表示できるデバイスがありません。カーネルの編集は可能です。</translation>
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
        <source>OpenCL C (*.cl *.h);;All files (*)</source>
        <translation>OpenCL C (*.cl *.h);;すべてのファイル (*)</translation>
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
</context>
<context>
    <name>cldeck::Field</name>
    <message>
        <source>Guessed from the kernel. Type to set it yourself.</source>
        <translation>カーネルから推定した値です。入力すると変更できます。</translation>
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
    <name>cldeck::IssuesPanel</name>
    <message>
        <source>Issues</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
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
        <source>Next Issue</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Errors and warnings appear here after a build.</source>
        <translation>ビルドすると、ここにエラーと警告が表示されます。</translation>
    </message>
    <message>
        <source>The build has no issues.</source>
        <translation>ビルドに問題はありません。</translation>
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
</context>
<context>
    <name>cldeck::KindDialog</name>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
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
        <source>New variable</source>
        <translation>新しい変数</translation>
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
        <source>Turns</source>
        <translation>回数</translation>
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
</context>
<context>
    <name>cldeck::MemoryPanel</name>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Choose a launch, a write, a copy or a fill to see its memory.</source>
        <translation>起動、書き込み、コピー、フィルのいずれかを選ぶと、そのメモリが表示されます。</translation>
    </message>
    <message>
        <source>Record with memory contents to see them here.</source>
        <translation>メモリの内容を含めて記録すると、ここに表示されます。</translation>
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
        <translation>タイプ</translation>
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
        <translation>汎用アドレス空間</translation>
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
        <translation>サンプラー数</translation>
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
        <source>This is not a text file: line %1 holds a zero byte.</source>
        <translation>テキストファイルではありません: %1 行目にゼロバイトが含まれています。</translation>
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
        <source>%1 bits</source>
        <translation>%1 ビット</translation>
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
        <source>This is not a valid PNG file: %1.</source>
        <translation>有効な PNG ファイルではありません: %1。</translation>
    </message>
    <message>
        <source>The picture&apos;s channels, %1 to a pixel, do not fit the type %2.</source>
        <translation>画像のチャンネル数 (1 ピクセルあたり %1) が型 %2 に合いません。</translation>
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
        <translation>値を埋めて初期化する変数には要素数が必要です。</translation>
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
        <source>Offset in its elements</source>
        <translation>親の要素単位のオフセット</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has another layout on this device.</source>
        <translation>変数 &quot;%1&quot; のレイアウトがこのデバイスでは異なります。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Once more (a change means a race)</source>
        <translation>もう一度 (変化すれば競合)</translation>
    </message>
    <message>
        <source>Unoptimised (a change means undefined behaviour or rounding)</source>
        <translation>最適化なし (変化すれば未定義動作か丸め)</translation>
    </message>
    <message>
        <source>Without fast math</source>
        <translation>高速演算なし</translation>
    </message>
    <message>
        <source>The driver&apos;s local size</source>
        <translation>ドライバが選ぶローカルサイズ</translation>
    </message>
    <message>
        <source>Poisoned outputs (a change means one is read, or not written)</source>
        <translation>出力を不正値で初期化 (変化すれば読み出しか書き漏れ)</translation>
    </message>
    <message>
        <source>%1 differs from index %2 on. Mismatches in all: %3.</source>
        <translation>%1 はインデックス %2 から異なります。不一致の総数: %3。</translation>
    </message>
    <message>
        <source>The results part at step %1: %2.</source>
        <translation>結果はステップ %1 で分かれます: %2。</translation>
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
        <translation>変数を埋める</translation>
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
        <source>%1 is not empty. Export into a new folder.</source>
        <translation>%1 は空ではありません。新しいフォルダにエクスポートしてください。</translation>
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
        <translation>変数 &quot;%1&quot; は種類が異なります: %2。</translation>
    </message>
    <message>
        <source>The device does not offer the image &quot;%1&quot;: %2 pixels of %3 and %4.</source>
        <translation>デバイスはイメージ &quot;%1&quot; に対応していません: %2 ピクセル、%3、%4。</translation>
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
        <translation>デバイス &quot;%1&quot; には %2 がありません。</translation>
    </message>
    <message>
        <source>An image of the type %1 needs a shape of %2 sizes.</source>
        <translation>種類 %1 のイメージには %2 個のサイズからなる形状が必要です。</translation>
    </message>
    <message>
        <source>A sub-buffer needs a parent: a plain buffer that is listed before it.</source>
        <translation>サブバッファには親が必要です。先に記載された通常のバッファを指定してください。</translation>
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
        <source>Room in packets</source>
        <translation>容量（パケット数）</translation>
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
        <source>The results part at step %1, in turn %3 of its loop: %2.</source>
        <translation>結果はステップ %1（ループの %3 回目）で分かれます: %2。</translation>
    </message>
    <message>
        <source>This argument takes the default device queue: give null.</source>
        <translation>この引数には既定のデバイスキューが渡されます。null を指定してください。</translation>
    </message>
    <message>
        <source>%1 absolute, %2 ULP</source>
        <translation>絶対値 %1、%2 ULP</translation>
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
        <source>Time and place</source>
        <translation>時刻と場所</translation>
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
        <source>Seen to be complete at</source>
        <translation>完了を確認した時刻</translation>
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
        <translation>送信時刻</translation>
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
        <source>Guard behind a buffer</source>
        <translation>バッファ末尾のガード</translation>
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
        <translation>OpenCL を読み込んだプロセスがありません。OpenCL を有効にするオプションや環境変数が必要かもしれません。あるいは、コンテナ内、起動済みのサーバー、または環境変数を消去した状態で処理している可能性があります。</translation>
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
        <translation>呼び出し %1（%2）は戻りませんでした。</translation>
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
        <source>%1 is not a trace, so it is not replaced by one.</source>
        <translation>%1 はトレースではないため、上書きしません。</translation>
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
        <source>&quot;%1&quot; is not a built-in type.</source>
        <translation>「%1」は組み込み型ではありません。</translation>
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
        <translation>プログラムは OpenCL を読み込みましたが、関数を一つも呼び出しませんでした。あるいは oclgrind コマンドの場合のように、プリロードされた実装に呼び出しが渡っています。</translation>
    </message>
    <message>
        <source>The program ended with status %1, which is how a shell tells of %2.</source>
        <translation>プログラムは終了コード %1 で終了しました。これはシェルが %2 を示す値です。</translation>
    </message>
    <message>
        <source>A process ended abruptly, before the times of its last commands were known.</source>
        <translation>最後のコマンドの時間が分かる前に、プロセスが突然終了しました。</translation>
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
        <source>The arguments are not saved yet, because this source has no project file.</source>
        <translation>このソースにはプロジェクトファイルがないため、引数はまだ保存されていません。</translation>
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
        <source>OpenCL C (*.cl *.h);;All files (*)</source>
        <translation>OpenCL C (*.cl *.h);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>the arguments for %1</source>
        <translation>%1 の引数</translation>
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
</context>
<context>
    <name>cldeck::RecordDialog</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>NAME=value OTHER=&quot;two words&quot;</source>
        <translation>NAME=値 OTHER=&quot;空白を 含む値&quot;</translation>
    </message>
    <message>
        <source>A new file in the working folder</source>
        <translation>作業フォルダー内の新しいファイル</translation>
    </message>
    <message>
        <source>Memory contents, up to</source>
        <translation>メモリの内容、上限</translation>
    </message>
    <message>
        <source>Call stacks of the host</source>
        <translation>ホストのコールスタック</translation>
    </message>
    <message>
        <source>Enter as an OpenCL layer only</source>
        <translation>OpenCL レイヤーとしてのみ組み込む</translation>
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
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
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
    <name>cldeck::RunDetails</name>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Details of a Run</source>
        <translation>実行の詳細</translation>
    </message>
    <message>
        <source>Restore This Source</source>
        <translation>このソースを復元</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>ビルドオプション</translation>
    </message>
</context>
<context>
    <name>cldeck::Runner</name>
    <message>
        <source>The rest is not shown. cldeck-cli run prints more.</source>
        <translation>以降は省略されています。続きは cldeck-cli run で出力できます。</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>The driver&apos;s own log appears here after a build.</source>
        <translation>ビルドすると、ここにドライバ自身のログが表示されます。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>What a kernel prints with printf appears here.</source>
        <translation>カーネルが printf で出力した内容がここに表示されます。</translation>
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
        <source>Data files (*.npy *.csv *.png *.bin)</source>
        <translation>データファイル (*.npy *.csv *.png *.bin)</translation>
    </message>
    <message>
        <source>Kernels, projects and traces (*.cl *.cldeck *.h *.cltrace);;All files (*)</source>
        <translation>カーネル、プロジェクト、トレース (*.cl *.cldeck *.h *.cltrace);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>戻る</translation>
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
        <translation>反復回数</translation>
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
        <source>The device&apos;s timestamps cannot be true, so this is the host&apos;s wait for the launch.</source>
        <translation>デバイスのタイムスタンプがあり得ない値のため、ホストが起動の完了を待った時間を表示しています。</translation>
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
        <source>Items a second</source>
        <translation>アイテム/秒</translation>
    </message>
    <message>
        <source>Bytes a second</source>
        <translation>バイト/秒</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>キュー待ち</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>送信済み</translation>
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
        <source>History</source>
        <translation>履歴</translation>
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
        <source>Run number</source>
        <translation>実行番号</translation>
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
        <translation>起動</translation>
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
        <source>Memory contents</source>
        <translation>メモリの内容</translation>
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
        <source>Calls: %1</source>
        <translation>呼び出し: %1</translation>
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
</context>
<context>
    <name>cldeck::VariablesForm</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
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
        <source>Working</source>
        <translation>処理中</translation>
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
        <source>Issues</source>
        <translation>問題</translation>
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
        <source>Waiting for a device…</source>
        <translation>デバイスを待機中…</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>ビルド中…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Timing…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>The build failed. Errors: %1</source>
        <translation>ビルドに失敗しました。エラー: %1</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>%1 でビルド完了</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告: %1</translation>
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
        <source>New Folder for the Program</source>
        <translation>プログラム用の新しいフォルダ</translation>
    </message>
    <message>
        <source>Explain the Result</source>
        <translation>結果の原因を調べる</translation>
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
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>This run ended after step %1.</source>
        <translation>この実行はステップ %1 の後で終了しました。</translation>
    </message>
    <message>
        <source>The program is in %1.</source>
        <translation>プログラムは %1 にあります。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Compare Devices</source>
        <translation>デバイスを比較</translation>
    </message>
    <message>
        <source>Trace the Workbench&apos;s Run</source>
        <translation>ワークベンチの実行をトレース</translation>
    </message>
</context>
</TS>
