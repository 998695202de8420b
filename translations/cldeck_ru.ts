<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>cldeck::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Про&amp;гон</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Трасса</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>&amp;Отладка</translation>
    </message>
    <message>
        <source>Dev&amp;ices</source>
        <translation>&amp;Устройства</translation>
    </message>
    <message>
        <source>T&amp;uning</source>
        <translation>Т&amp;юнинг</translation>
    </message>
    <message>
        <source>Call List</source>
        <translation>Список вызовов</translation>
    </message>
    <message>
        <source>API Debugger</source>
        <translation>Отладчик API</translation>
    </message>
    <message>
        <source>Device Panels</source>
        <translation>Панели устройств</translation>
    </message>
    <message>
        <source>Workbench Panels</source>
        <translation>Панели стенда</translation>
    </message>
    <message>
        <source>Trace Panels</source>
        <translation>Панели трассы</translation>
    </message>
    <message>
        <source>Analysis Panels</source>
        <translation>Панели анализа</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisDocument</name>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Each analysis is saved here.</source>
        <translation>Здесь сохраняется каждый анализ.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Вывод программы</translation>
    </message>
    <message>
        <source>What a program prints while it is recorded from here appears here.</source>
        <translation>Здесь появится вывод программы, запись которой запущена из этого окна.</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisMode</name>
    <message>
        <source>New Analysis</source>
        <translation>Новый анализ</translation>
    </message>
    <message>
        <source>Analyse the Wasteful Example</source>
        <translation>Анализировать неэффективный пример</translation>
    </message>
    <message>
        <source>Run the Analysis Again</source>
        <translation>Повторить анализ</translation>
    </message>
    <message>
        <source>Rename the Result…</source>
        <translation>Переименовать результат…</translation>
    </message>
    <message>
        <source>Delete the Result…</source>
        <translation>Удалить результат…</translation>
    </message>
    <message>
        <source>Export the Report as HTML…</source>
        <translation>Экспортировать отчёт в HTML…</translation>
    </message>
    <message>
        <source>Export the Timeline for Perfetto…</source>
        <translation>Экспортировать шкалу времени для Perfetto…</translation>
    </message>
    <message>
        <source>Export the Analysis as CSV…</source>
        <translation>Экспортировать анализ в CSV…</translation>
    </message>
    <message>
        <source>Open the Slowest Launch</source>
        <translation>Открыть самый долгий запуск</translation>
    </message>
    <message>
        <source>Open in Workbench</source>
        <translation>Открыть на стенде</translation>
    </message>
    <message>
        <source>Open the Range as a Pipeline</source>
        <translation>Открыть диапазон как конвейер</translation>
    </message>
    <message>
        <source>Show the Call in the Trace</source>
        <translation>Показать вызов в трассе</translation>
    </message>
    <message>
        <source>Zoom to the Range</source>
        <translation>Приблизить диапазон</translation>
    </message>
    <message>
        <source>Show the Whole Timeline</source>
        <translation>Показать всю шкалу времени</translation>
    </message>
    <message>
        <source>Clear the Range</source>
        <translation>Сбросить диапазон</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись файла %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Файл %1 записан.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; and its trace?</source>
        <translation>Удалить результат «%1» и его трассу?</translation>
    </message>
    <message>
        <source>Take &quot;%1&quot; off the list? Its file stays.</source>
        <translation>Убрать «%1» из списка? Файл останется.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>Горячие точки</translation>
    </message>
    <message>
        <source>Memory commands</source>
        <translation>Операции с памятью</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>Вызовы API</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>Хост и устройство</translation>
    </message>
    <message>
        <source>FPGA source lines</source>
        <translation>Строки кода FPGA</translation>
    </message>
    <message>
        <source>Open the profile.json of an FPGA design that was built with -Xsprofile and run under aocl profile.</source>
        <translation>Откройте profile.json проекта FPGA, собранного с -Xsprofile и запущенного под aocl profile.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>FPGA</source>
        <translation>FPGA</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>До и после</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Extract Each Kernel…</source>
        <translation>Извлечь каждое ядро…</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Именованные интервалы</translation>
    </message>
    <message>
        <source>A program can name its phases with cldeck_range_push(), from cldeck/ranges.h.</source>
        <translation>Программа может дать имена своим этапам с помощью cldeck_range_push() из cldeck/ranges.h.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Подмены</translation>
    </message>
    <message>
        <source>Show the Findings</source>
        <translation>Показать найденное</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisRun</name>
    <message>
        <source>Resume the Recording</source>
        <translation>Возобновить запись</translation>
    </message>
    <message>
        <source>Stop the Analysis</source>
        <translation>Остановить анализ</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Вывод программы</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Идёт работа</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Идёт запись…</translation>
    </message>
    <message>
        <source>Recording on %1…</source>
        <translation>Идёт запись на %1…</translation>
    </message>
</context>
<context>
    <name>cldeck::ApplicationForm</name>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Рабочая папка</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>NAME=value OTHER=&quot;two words&quot;</source>
        <translation>ИМЯ=значение ДРУГОЕ=&quot;два слова&quot;</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
</context>
<context>
    <name>cldeck::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>cldeck::BarChart</name>
    <message>
        <source>Median time, %1</source>
        <translation>Медианное время, %1</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Диаграмма</translation>
    </message>
</context>
<context>
    <name>cldeck::BreakpointForm</name>
    <message>
        <source>Stop after any call that fails</source>
        <translation>Останавливать после любого неудачного вызова</translation>
    </message>
    <message>
        <source>Stop at functions</source>
        <translation>Останов на функциях</translation>
    </message>
    <message>
        <source>Stop at kernels</source>
        <translation>Останов на ядрах</translation>
    </message>
    <message>
        <source>Stop at call number</source>
        <translation>Останов на вызове №</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Например: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferGrid</name>
    <message>
        <source>Contents of the buffer</source>
        <translation>Содержимое буфера</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>This is too much to copy. Save the variable to a file instead.</source>
        <translation>Слишком много данных для копирования. Сохраните переменную в файл.</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferPlot</name>
    <message>
        <source>Plot of the buffer</source>
        <translation>График буфера</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Индекс</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferViewer</name>
    <message>
        <source>Go to index</source>
        <translation>К индексу</translation>
    </message>
    <message>
        <source>Row width</source>
        <translation>Длина строки</translation>
    </message>
    <message>
        <source>Give an index from 0 to %1.</source>
        <translation>Укажите индекс от 0 до %1.</translation>
    </message>
    <message>
        <source>Minimum %1, maximum %2, mean %3, NaN: %4, Inf: %5</source>
        <translation>Мин. %1, макс. %2, среднее %3, NaN: %4, Inf: %5</translation>
    </message>
    <message>
        <source>Find a value or nan</source>
        <translation>Число или nan</translation>
    </message>
    <message>
        <source>Next mismatch</source>
        <translation>Следующее расхождение</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Десятичный</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>Шестнадц.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Биты</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Line plot</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Read the bytes as another type: a built-in one, one of the source, or struct { … }</source>
        <translation>Прочитать байты как другой тип: встроенный, из исходного кода или struct { … }</translation>
    </message>
    <message>
        <source>The type is larger than the buffer.</source>
        <translation>Тип больше буфера.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>cldeck::CallList</name>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>Время, мс</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Функция</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длит.</translation>
    </message>
    <message>
        <source>On device</source>
        <translation>На устр.</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Не завершён</translation>
    </message>
</context>
<context>
    <name>cldeck::CheckAction</name>
    <message>
        <source>Check for Faults</source>
        <translation>Проверить на ошибки</translation>
    </message>
    <message>
        <source>Check All Work-Groups</source>
        <translation>Проверить все рабочие группы</translation>
    </message>
    <message>
        <source>Debug the First</source>
        <translation>Отладить первую</translation>
    </message>
</context>
<context>
    <name>cldeck::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Исходный код</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>ошибка: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>предупреждение: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>примечание: %1</translation>
    </message>
    <message>
        <source>(Edit ▸ Apply a Fix)</source>
        <translation>(Правка ▸ Применить исправление)</translation>
    </message>
</context>
<context>
    <name>cldeck::CodePanel</name>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Доп. опции</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>Следующее различие</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>Against the last build</source>
        <translation>С прошлой сборкой</translation>
    </message>
    <message>
        <source>Against the pinned code</source>
        <translation>С закреплённым кодом</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Архитектура</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Save the Code As…</source>
        <translation>Сохранить код как…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Компиляция…</translation>
    </message>
    <message>
        <source>Stale: the source or its options have changed.</source>
        <translation>Устарело: изменился исходный код или опции.</translation>
    </message>
    <message>
        <source>Save the Code</source>
        <translation>Сохранение кода</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Без сравнения</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>Показать код</translation>
    </message>
    <message>
        <source>The source does not compile. See the diagnostics.</source>
        <translation>Исходный код не компилируется. См. диагностику.</translation>
    </message>
    <message>
        <source>Kernel resources</source>
        <translation>Ресурсы ядер</translation>
    </message>
    <message>
        <source>Output format</source>
        <translation>Формат вывода</translation>
    </message>
    <message>
        <source>Pin This Code for Comparison</source>
        <translation>Закрепить код для сравнения</translation>
    </message>
    <message>
        <source>Showing this code may run a part of it.</source>
        <translation>При показе этого кода часть его может выполниться.</translation>
    </message>
    <message>
        <source>Best occupancy</source>
        <translation>Наибольшая занятость</translation>
    </message>
</context>
<context>
    <name>cldeck::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Введите команду</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
</context>
<context>
    <name>cldeck::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Devices to compare</source>
        <translation>Устройства для сравнения</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>Фильтр по тексту</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Только различия</translation>
    </message>
    <message>
        <source>These devices do not differ.</source>
        <translation>Эти устройства не различаются.</translation>
    </message>
    <message>
        <source>A comparison needs two devices. Open a saved report, or the output of clinfo.</source>
        <translation>Для сравнения нужны два устройства. Откройте сохранённый отчёт или вывод clinfo.</translation>
    </message>
</context>
<context>
    <name>cldeck::ComparePanel</name>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Ожидания</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>По сравнению с первым</translation>
    </message>
    <message>
        <source>Run the project on every device, or in several ways on one, and see what changes its result.</source>
        <translation>Выполните проект на всех устройствах или несколькими способами на одном и узнайте, от чего меняется результат.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Выполнены</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Не выполнены</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Devices to compare</source>
        <translation>Устройства для сравнения</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Не подтверждено</translation>
    </message>
    <message>
        <source>Compare Devices</source>
        <translation>Сравнить устройства</translation>
    </message>
    <message>
        <source>Explain the Result</source>
        <translation>Объяснить результат</translation>
    </message>
</context>
<context>
    <name>cldeck::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Варианты дополнения</translation>
    </message>
</context>
<context>
    <name>cldeck::DataPanel</name>
    <message>
        <source>Save Variable As…</source>
        <translation>Сохранить переменную как…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Переменная</translation>
    </message>
    <message>
        <source>The buffers appear here after a run.</source>
        <translation>Здесь появятся буферы после прогона.</translation>
    </message>
    <message>
        <source>This run has no buffers.</source>
        <translation>В этом прогоне нет буферов.</translation>
    </message>
    <message>
        <source>Changed by the run.</source>
        <translation>Изменена при прогоне.</translation>
    </message>
    <message>
        <source>Not changed by the run.</source>
        <translation>Не изменена при прогоне.</translation>
    </message>
    <message>
        <source>Save Variable</source>
        <translation>Сохранить переменную</translation>
    </message>
    <message>
        <source>Data files (*.npy *.csv *.png *.bin)</source>
        <translation>Файлы данных (*.npy *.csv *.png *.bin)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидаемое</translation>
    </message>
    <message>
        <source>After | before</source>
        <translation>После | до</translation>
    </message>
    <message>
        <source>After | expected</source>
        <translation>После | ожидаемое</translation>
    </message>
    <message>
        <source>Expect These Contents from Now On</source>
        <translation>Сделать ожидаемым</translation>
    </message>
    <message>
        <source>Who Wrote This?</source>
        <translation>Кто это записал?</translation>
    </message>
</context>
<context>
    <name>cldeck::DebuggerPanel</name>
    <message>
        <source>Variables and watches</source>
        <translation>Переменные и наблюдения</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Рабочий элемент</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Стек вызовов</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Добавить наблюдение</translation>
    </message>
    <message>
        <source>Debug or Continue</source>
        <translation>Отладить или продолжить</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>Шаг с обходом</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>Шаг с заходом</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>Шаг с выходом</translation>
    </message>
    <message>
        <source>Stop Debugging</source>
        <translation>Остановить отладку</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>Переключить точку останова</translation>
    </message>
    <message>
        <source>Breakpoint Condition…</source>
        <translation>Условие точки останова…</translation>
    </message>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>Точка останова в строке %1</translation>
    </message>
    <message>
        <source>Stop any work-item for which this holds, such as %1 or %2:</source>
        <translation>Остановить любой рабочий элемент при условии, например %1 или %2:</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>Удалить все точки останова</translation>
    </message>
    <message>
        <source>Show for the Whole Work-Group</source>
        <translation>Показать для всей рабочей группы</translation>
    </message>
    <message>
        <source>Remove Watch</source>
        <translation>Удалить наблюдение</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>первый</translation>
    </message>
    <message>
        <source>Add a watch, such as %1</source>
        <translation>Добавить наблюдение, например %1</translation>
    </message>
    <message>
        <source>The source has been edited since the start, so lines may be off.</source>
        <translation>Исходный код изменён после начала отладки, строки могут не совпадать.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Симулятор</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>Продолжить назад</translation>
    </message>
    <message>
        <source>Find the Difference on Another Device…</source>
        <translation>Найти расхождение с другим устройством…</translation>
    </message>
    <message>
        <source>There is no other device.</source>
        <translation>Других устройств нет.</translation>
    </message>
    <message>
        <source>Go to the Line That Assigned It</source>
        <translation>Перейти к строке с присваиванием</translation>
    </message>
    <message>
        <source>Starting the debugger…</source>
        <translation>Запуск отладчика…</translation>
    </message>
    <message>
        <source>Click in the margin or press F9 for a breakpoint. F5 starts. The device engine can also step backwards.</source>
        <translation>Щёлкните на поле или нажмите F9, чтобы поставить точку останова. F5 начинает отладку. На устройстве можно шагать и назад.</translation>
    </message>
    <message>
        <source>These are the device&apos;s values.</source>
        <translation>Значения получены на устройстве.</translation>
    </message>
</context>
<context>
    <name>cldeck::DetailsPanel</name>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Choose a call to see its arguments and times.</source>
        <translation>Выберите вызов, чтобы увидеть его аргументы и время.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Choose an object or a call to see properties.</source>
        <translation>Выберите объект или вызов, чтобы увидеть свойства.</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Полный текст</translation>
    </message>
</context>
<context>
    <name>cldeck::DevicesMode</name>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Use This Device</source>
        <translation>Выбрать это устройство</translation>
    </message>
    <message>
        <source>Platform Info</source>
        <translation>Платформы</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Open Device Report…</source>
        <translation>Открыть отчёт об устройствах…</translation>
    </message>
    <message>
        <source>Paste Device Report</source>
        <translation>Вставить отчёт об устройствах</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>Save Device Report as JSON…</source>
        <translation>Сохранить отчёт об устройствах в JSON…</translation>
    </message>
    <message>
        <source>Export Devices as Markdown…</source>
        <translation>Экспортировать устройства в Markdown…</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Расширения</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>Форматы изображений</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Пики</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Самопроверка</translation>
    </message>
    <message>
        <source>Rescan Devices</source>
        <translation>Обновить список устройств</translation>
    </message>
    <message>
        <source>A report of cldeck, or the output of clinfo</source>
        <translation>Отчёт cldeck или вывод clinfo</translation>
    </message>
</context>
<context>
    <name>cldeck::DiagnosticsPanel</name>
    <message>
        <source>Diagnostics</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Next Diagnostic</source>
        <translation>Следующее сообщение диагностики</translation>
    </message>
    <message>
        <source>Errors and warnings appear here as you type, and after a build.</source>
        <translation>Ошибки и предупреждения появляются здесь по мере ввода и после сборки.</translation>
    </message>
    <message>
        <source>The build has no diagnostics.</source>
        <translation>Сборка прошла без замечаний.</translation>
    </message>
    <message>
        <source>The driver named no cause. See the build log.</source>
        <translation>Драйвер не указал причину. См. журнал сборки.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>No diagnostics are left. Build to confirm.</source>
        <translation>Замечаний не осталось. Выполните сборку, чтобы убедиться.</translation>
    </message>
</context>
<context>
    <name>cldeck::DoctorPage</name>
    <message>
        <source>Check the Installation</source>
        <translation>Проверить установку</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Find out why a device is missing or does not work. A small kernel is run on each device.</source>
        <translation>Узнайте, почему устройство не видно или не работает. На каждом устройстве будет выполнено небольшое ядро.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Всё в порядке.</translation>
    </message>
</context>
<context>
    <name>cldeck::Document</name>
    <message>
        <source>Another program has removed this file. Save it to keep it.</source>
        <translation>Другая программа удалила этот файл. Сохраните его, чтобы не потерять.</translation>
    </message>
    <message>
        <source>Another program has changed this file, and it has unsaved edits here.</source>
        <translation>Другая программа изменила этот файл, а здесь есть несохранённые правки.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Оставить мои правки</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Сохранить в UTF-8</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Выделить всё</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Найти…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Заменить…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Найти далее</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Найти ранее</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Перейти к определению</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Закомментировать или раскомментировать</translation>
    </message>
    <message>
        <source>Format the File</source>
        <translation>Отформатировать файл</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>Свернуть или развернуть</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Свернуть или развернуть всё</translation>
    </message>
    <message>
        <source>Select Encoding…</source>
        <translation>Выбрать кодировку…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its iconv name:</source>
        <translation>Выберите кодировку или введите её имя в iconv:</translation>
    </message>
    <message>
        <source>Quick Info</source>
        <translation>Краткие сведения</translation>
    </message>
    <message>
        <source>Signature Help</source>
        <translation>Подсказка по параметрам</translation>
    </message>
    <message>
        <source>Complete Code</source>
        <translation>Автодополнение</translation>
    </message>
</context>
<context>
    <name>cldeck::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Открытые файлы</translation>
    </message>
    <message>
        <source>Save File As…</source>
        <translation>Сохранить файл как…</translation>
    </message>
    <message>
        <source>Close File</source>
        <translation>Закрыть файл</translation>
    </message>
    <message>
        <source>Next File</source>
        <translation>Следующий файл</translation>
    </message>
    <message>
        <source>Previous File</source>
        <translation>Предыдущий файл</translation>
    </message>
    <message>
        <source>Reopen as %1</source>
        <translation>Открыть заново в %1</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Encoding…</source>
        <translation>Кодировка…</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>Сохранить файл</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в %1?</translation>
    </message>
    <message>
        <source>No file is open.</source>
        <translation>Нет открытых файлов.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
    </message>
    <message>
        <source>Select Encoding…</source>
        <translation>Выбрать кодировку…</translation>
    </message>
    <message>
        <source>Unknown encoding</source>
        <translation>Неизвестная кодировка</translation>
    </message>
    <message>
        <source>Sources (%1)</source>
        <translation>Исходные файлы (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Find in Files…</source>
        <translation>Найти в файлах…</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>Перейти к строке…</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Найти использования</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Apply a Fix</source>
        <translation>Применить исправление</translation>
    </message>
    <message>
        <source>Add a Cursor at the Next Match</source>
        <translation>Добавить курсор на следующем совпадении</translation>
    </message>
    <message>
        <source>Add a Cursor Above</source>
        <translation>Добавить курсор выше</translation>
    </message>
    <message>
        <source>Add a Cursor Below</source>
        <translation>Добавить курсор ниже</translation>
    </message>
    <message>
        <source>Split the Editor</source>
        <translation>Разделить редактор</translation>
    </message>
    <message>
        <source>Wrap Lines</source>
        <translation>Переносить строки</translation>
    </message>
    <message>
        <source>Larger Code Font</source>
        <translation>Увеличить шрифт кода</translation>
    </message>
    <message>
        <source>Smaller Code Font</source>
        <translation>Уменьшить шрифт кода</translation>
    </message>
    <message>
        <source>Default Code Font Size</source>
        <translation>Сбросить размер шрифта кода</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Переход к строке</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Строка:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Новое имя:</translation>
    </message>
    <message>
        <source>Clang knows no fix for this line.</source>
        <translation>Clang не предлагает исправлений для этой строки.</translation>
    </message>
</context>
<context>
    <name>cldeck::ExportActions</name>
    <message>
        <source>Trace the Workbench&apos;s Run</source>
        <translation>Трассировать прогон на стенде</translation>
    </message>
    <message>
        <source>Export as C++ Program…</source>
        <translation>Экспортировать как программу C++…</translation>
    </message>
    <message>
        <source>Export as PyOpenCL Program…</source>
        <translation>Экспортировать как программу PyOpenCL…</translation>
    </message>
    <message>
        <source>New Folder for the Program</source>
        <translation>Новая папка для программы</translation>
    </message>
    <message>
        <source>The program is in %1.</source>
        <translation>Программа находится в %1.</translation>
    </message>
</context>
<context>
    <name>cldeck::ExtensionsPage</name>
    <message>
        <source>Extensions</source>
        <translation>Расширения</translation>
    </message>
    <message>
        <source>Extension or feature</source>
        <translation>Расширение или возможность</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>Фильтр по тексту</translation>
    </message>
    <message>
        <source>Choose a device in the tree.</source>
        <translation>Выберите устройство в дереве.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
</context>
<context>
    <name>cldeck::Field</name>
    <message>
        <source>Guessed from the kernel. Type to set it yourself.</source>
        <translation>Подобрано по коду ядра. Введите своё значение, чтобы изменить.</translation>
    </message>
</context>
<context>
    <name>cldeck::FilterBar</name>
    <message>
        <source>Filter by text</source>
        <translation>Фильтр по тексту</translation>
    </message>
    <message>
        <source>All functions</source>
        <translation>Все функции</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>Все потоки</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>Все объекты</translation>
    </message>
    <message>
        <source>Show Warm-up, Restores and Guards</source>
        <translation>Показать прогрев, восстановление и защитные зоны</translation>
    </message>
    <message>
        <source>Filter Calls</source>
        <translation>Фильтровать вызовы</translation>
    </message>
    <message>
        <source>Errors Only</source>
        <translation>Только ошибки</translation>
    </message>
    <message>
        <source>Bookmarks Only</source>
        <translation>Только закладки</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>Шестнадц.</translation>
    </message>
    <message>
        <source>Show All Calls</source>
        <translation>Показать все вызовы</translation>
    </message>
</context>
<context>
    <name>cldeck::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Найти ранее</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Найти далее</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Not a valid pattern</source>
        <translation>Неверный шаблон</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Заменено: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::Form</name>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1–%2 из %3</translation>
    </message>
</context>
<context>
    <name>cldeck::FormatsPage</name>
    <message>
        <source>Image formats</source>
        <translation>Форматы изображений</translation>
    </message>
    <message>
        <source>Channel type</source>
        <translation>Тип канала</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>Тип изображения</translation>
    </message>
    <message>
        <source>R: a kernel can read it. W: write it. +: both at once.</source>
        <translation>R: ядро может читать. W: записывать. +: и то и другое сразу.</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>Опрос драйверов…</translation>
    </message>
    <message>
        <source>Choose a device of this machine.</source>
        <translation>Выберите устройство этой машины.</translation>
    </message>
    <message>
        <source>The device offers no format for this type of image.</source>
        <translation>Устройство не поддерживает ни одного формата для этого типа изображений.</translation>
    </message>
    <message>
        <source>A simple kernel prefers work-groups of a multiple of %1.</source>
        <translation>Для простого ядра предпочтителен размер рабочей группы, кратный %1.</translation>
    </message>
</context>
<context>
    <name>cldeck::GroupPanel</name>
    <message>
        <source>finished</source>
        <translation>завершён</translation>
    </message>
    <message>
        <source>barrier, line %1</source>
        <translation>барьер, строка %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>Рабочая группа</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Рабочий элемент</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Expression for each work-item</source>
        <translation>Выражение для каждого рабочего элемента</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>While the debugger is halted, this shows all work-items of the group, and its memory.</source>
        <translation>Когда отладчик приостановлен, здесь видны все рабочие элементы группы и её память.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Место</translation>
    </message>
</context>
<context>
    <name>cldeck::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
</context>
<context>
    <name>cldeck::HistoryPanel</name>
    <message>
        <source>Read Now</source>
        <translation>Прочитать сейчас</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>After the call</source>
        <translation>После вызова</translation>
    </message>
    <message>
        <source>Before the call</source>
        <translation>До вызова</translation>
    </message>
    <message>
        <source>What the call changed</source>
        <translation>Что изменил вызов</translation>
    </message>
    <message>
        <source>Select two with Ctrl to see their difference.</source>
        <translation>Выберите два состояния с Ctrl, чтобы увидеть различия.</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>Первый NaN</translation>
    </message>
    <message>
        <source>Choose an image, or a call that uses one, to see its history.</source>
        <translation>Выберите изображение или использующий его вызов, чтобы увидеть историю.</translation>
    </message>
    <message>
        <source>Choose a buffer, or a call that uses one, to see its history.</source>
        <translation>Выберите буфер или использующий его вызов, чтобы увидеть историю.</translation>
    </message>
    <message>
        <source>Nothing was known to be in it at this call.</source>
        <translation>На момент этого вызова содержимое неизвестно.</translation>
    </message>
    <message>
        <source>Record with memory contents to see them here.</source>
        <translation>Запишите трассу с содержимым памяти, чтобы увидеть его здесь.</translation>
    </message>
    <message>
        <source>Parts were never written, and show as zero.</source>
        <translation>Некоторые части не записывались и показаны нулями.</translation>
    </message>
    <message>
        <source>No recorded state has a NaN.</source>
        <translation>Ни в одном записанном состоянии нет NaN.</translation>
    </message>
    <message>
        <source>The first NaN is in element %1.</source>
        <translation>Первый NaN — в элементе %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Where Did This Come From?</source>
        <translation>Откуда это значение?</translation>
    </message>
    <message>
        <source>Compute It by a Replay</source>
        <translation>Вычислить воспроизведением</translation>
    </message>
    <message>
        <source>The trace has only the inputs of what it holds here.</source>
        <translation>Для этого содержимого в трассе есть только входные данные.</translation>
    </message>
    <message>
        <source>After call %1</source>
        <translation>После вызова %1</translation>
    </message>
</context>
<context>
    <name>cldeck::ImageCanvas</name>
    <message>
        <source>The buffer as a picture</source>
        <translation>Буфер в виде картинки</translation>
    </message>
</context>
<context>
    <name>cldeck::ImageViewer</name>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Срез</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>Автодиапазон</translation>
    </message>
    <message>
        <source>NaN is magenta, a mismatch red.</source>
        <translation>NaN — пурпурный, расхождение — красный.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Показать целиком</translation>
    </message>
</context>
<context>
    <name>cldeck::JobsPanel</name>
    <message>
        <source>Batch Job</source>
        <translation>Пакетное задание</translation>
    </message>
    <message>
        <source>The first GPU, else the first CPU</source>
        <translation>Первый GPU, иначе первый CPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Целевая система</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Число частей</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Submit as a Job…</source>
        <translation>Отправить как задание…</translation>
    </message>
    <message>
        <source>Tune on a Job Array…</source>
        <translation>Тюнинг в массиве заданий…</translation>
    </message>
    <message>
        <source>Export as Slurm Job…</source>
        <translation>Экспортировать как задание Slurm…</translation>
    </message>
    <message>
        <source>New Folder for the Job</source>
        <translation>Новая папка для задания</translation>
    </message>
    <message>
        <source>Refresh the Jobs</source>
        <translation>Обновить задания</translation>
    </message>
    <message>
        <source>Cancel This Job</source>
        <translation>Отменить это задание</translation>
    </message>
    <message>
        <source>Forget This Job</source>
        <translation>Забыть это задание</translation>
    </message>
    <message>
        <source>A batch job runs or tunes the project on a Slurm cluster, and outlives this window.</source>
        <translation>Пакетное задание выполняет прогон или тюнинг проекта на кластере Slurm и продолжает работу после закрытия этого окна.</translation>
    </message>
</context>
<context>
    <name>cldeck::KernelPicker</name>
    <message>
        <source>Current kernel</source>
        <translation>Текущее ядро</translation>
    </message>
    <message>
        <source>No kernel</source>
        <translation>Нет ядра</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
</context>
<context>
    <name>cldeck::KeysDialog</name>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Новое сочетание</translation>
    </message>
    <message>
        <source>No keys</source>
        <translation>Убрать сочетание</translation>
    </message>
    <message>
        <source>The default keys</source>
        <translation>Сочетание по умолчанию</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has these keys. Take them from it first.</source>
        <translation>Это сочетание назначено команде «%1». Сначала уберите его у неё.</translation>
    </message>
</context>
<context>
    <name>cldeck::KindDialog</name>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
</context>
<context>
    <name>cldeck::LastRun</name>
    <message>
        <source>The rest is not shown. cldeck-cli run prints more.</source>
        <translation>Остальное не показано. cldeck-cli run выводит больше.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>What a kernel prints with printf appears here.</source>
        <translation>Здесь появится то, что ядро выводит через printf.</translation>
    </message>
    <message>
        <source>All results match</source>
        <translation>Все результаты совпадают</translation>
    </message>
    <message>
        <source>A result does not match</source>
        <translation>Есть расхождение</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Не подтверждено</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>Собрано за %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Идёт работа</translation>
    </message>
</context>
<context>
    <name>cldeck::LaunchChoice</name>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Launch: automatic</source>
        <translation>Запуск: авто</translation>
    </message>
</context>
<context>
    <name>cldeck::LaunchForm</name>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Добавить параметр</translation>
    </message>
    <message>
        <source>Name of the parameter</source>
        <translation>Имя параметра</translation>
    </message>
    <message>
        <source>Value of the parameter</source>
        <translation>Значение параметра</translation>
    </message>
    <message>
        <source>Remove the parameter</source>
        <translation>Удалить параметр</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Опции сборки</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>Глобальный размер</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>Локальный размер</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>байт</translation>
    </message>
    <message>
        <source>Edit the variable</source>
        <translation>Изменить переменную</translation>
    </message>
    <message>
        <source>Build first, to list the kernels</source>
        <translation>Выполните сборку, чтобы увидеть список ядер</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Переместить вверх</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Переместить вниз</translation>
    </message>
    <message>
        <source>Run up to this step</source>
        <translation>Выполнить до этого шага</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Удалить шаг</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Переменная</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Приёмник</translation>
    </message>
    <message>
        <source>Other variable</source>
        <translation>Вторая переменная</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>Build Options…</source>
        <translation>Опции сборки…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>All, or: from, to, bytes</source>
        <translation>Всё или: откуда, куда, байт</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Итерации</translation>
    </message>
    <message>
        <source>Guess the arguments again</source>
        <translation>Заново подобрать аргументы</translation>
    </message>
    <message>
        <source>Unfold the step</source>
        <translation>Развернуть шаг</translation>
    </message>
    <message>
        <source>Fold the step</source>
        <translation>Свернуть шаг</translation>
    </message>
    <message>
        <source>In the pipeline</source>
        <translation>Входит в конвейер</translation>
    </message>
</context>
<context>
    <name>cldeck::LinkAction</name>
    <message>
        <source>Link Objects…</source>
        <translation>Скомпоновать объекты…</translation>
    </message>
    <message>
        <source>Objects and Libraries to Link</source>
        <translation>Объекты и библиотеки для компоновки</translation>
    </message>
    <message>
        <source>Code that was saved as SPIR 1.2 (*.bc *.spir)</source>
        <translation>Код, сохранённый как SPIR 1.2 (*.bc *.spir)</translation>
    </message>
    <message>
        <source>Library (*.bc)</source>
        <translation>Библиотека (*.bc)</translation>
    </message>
    <message>
        <source>Link Into</source>
        <translation>Результат компоновки</translation>
    </message>
    <message>
        <source>Program, in SPIR 1.2 or SPIR-V (*.bc *.spv)</source>
        <translation>Программа в SPIR 1.2 или SPIR-V (*.bc *.spv)</translation>
    </message>
</context>
<context>
    <name>cldeck::ListingView</name>
    <message>
        <source>Compiler output</source>
        <translation>Вывод компилятора</translation>
    </message>
</context>
<context>
    <name>cldeck::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве</translation>
    </message>
</context>
<context>
    <name>cldeck::Message</name>
    <message>
        <source>This computer has too little free memory for the request.</source>
        <translation>На этом компьютере недостаточно свободной памяти для запроса.</translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation>Запишите в виде %1.</translation>
    </message>
    <message>
        <source>The project has no variable &quot;%1&quot;.</source>
        <translation>В проекте нет переменной «%1».</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Производитель</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Версия OpenCL</translation>
    </message>
    <message>
        <source>Numeric version</source>
        <translation>Числовая версия</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Расширения</translation>
    </message>
    <message>
        <source>Extensions with versions</source>
        <translation>Расширения с версиями</translation>
    </message>
    <message>
        <source>Host timer resolution</source>
        <translation>Разрешение таймера хоста</translation>
    </message>
    <message>
        <source>Suffix of extension functions</source>
        <translation>Суффикс функций расширений</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>ID производителя</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Версия драйвера</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Доступно</translation>
    </message>
    <message>
        <source>Conformance suite passed</source>
        <translation>Пройденные тесты соответствия</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Вычислительные блоки</translation>
    </message>
    <message>
        <source>Clock frequency</source>
        <translation>Тактовая частота</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Макс. размер рабочей группы</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>Число измерений запуска</translation>
    </message>
    <message>
        <source>Largest local size by dimension</source>
        <translation>Макс. локальный размер по измерениям</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>Предпочт. кратность рабочей группы</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>Неоднородные рабочие группы</translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translation>Подгрупп в рабочей группе</translation>
    </message>
    <message>
        <source>Independent progress of sub-groups</source>
        <translation>Независимое выполнение подгрупп</translation>
    </message>
    <message>
        <source>Execution capabilities</source>
        <translation>Возможности выполнения</translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translation>Подустройства</translation>
    </message>
    <message>
        <source>Partition types</source>
        <translation>Типы разбиения</translation>
    </message>
    <message>
        <source>Affinity domains</source>
        <translation>Домены привязки</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Глобальная память</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translation>Макс. выделяемый блок</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>Тип локальной памяти</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Макс. константный буфер</translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translation>Константные аргументы</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Тип кэша</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>Размер кэша</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Строка кэша</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>Память, общая с хостом</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>Общая виртуальная память</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>Коррекция ошибок</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Разрядность адреса</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Порядок байтов little-endian</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>Выравнивание буферов</translation>
    </message>
    <message>
        <source>Data type alignment</source>
        <translation>Выравнивание типов данных</translation>
    </message>
    <message>
        <source>Largest program variable</source>
        <translation>Макс. размер переменной программы</translation>
    </message>
    <message>
        <source>Preferred total of program variables</source>
        <translation>Предпочт. объём переменных программы</translation>
    </message>
    <message>
        <source>Atomic operations</source>
        <translation>Атомарные операции</translation>
    </message>
    <message>
        <source>Atomic fences</source>
        <translation>Атомарные барьеры памяти</translation>
    </message>
    <message>
        <source>Alignment of shared atomics</source>
        <translation>Выравнивание атомарных типов в SVM</translation>
    </message>
    <message>
        <source>Alignment of global atomics</source>
        <translation>Выравнивание глоб. атомарных типов</translation>
    </message>
    <message>
        <source>Alignment of local atomics</source>
        <translation>Выравнивание лок. атомарных типов</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Версия OpenCL C</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>Все версии OpenCL C</translation>
    </message>
    <message>
        <source>OpenCL C features</source>
        <translation>Возможности OpenCL C</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Компилятор доступен</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Компоновщик доступен</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>Промежуточные языки</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>Промежуточные языки с версиями</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>Встроенные ядра</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>Встроенные ядра с версиями</translation>
    </message>
    <message>
        <source>Total size of arguments</source>
        <translation>Общий размер аргументов</translation>
    </message>
    <message>
        <source>printf buffer</source>
        <translation>Буфер printf</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>Обобщённое адресное пространство</translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translation>Функции рабочих групп</translation>
    </message>
    <message>
        <source>Half precision (fp16)</source>
        <translation>Половинная точность (fp16)</translation>
    </message>
    <message>
        <source>Single precision (fp32)</source>
        <translation>Одинарная точность (fp32)</translation>
    </message>
    <message>
        <source>Double precision (fp64)</source>
        <translation>Двойная точность (fp64)</translation>
    </message>
    <message>
        <source>Preferred vector width of %1</source>
        <translation>Предпочт. ширина вектора %1</translation>
    </message>
    <message>
        <source>Native vector width of %1</source>
        <translation>Аппаратная ширина вектора %1</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>Поддержка изображений</translation>
    </message>
    <message>
        <source>Width of 2D images</source>
        <translation>Ширина 2D-изображений</translation>
    </message>
    <message>
        <source>Height of 2D images</source>
        <translation>Высота 2D-изображений</translation>
    </message>
    <message>
        <source>Width of 3D images</source>
        <translation>Ширина 3D-изображений</translation>
    </message>
    <message>
        <source>Height of 3D images</source>
        <translation>Высота 3D-изображений</translation>
    </message>
    <message>
        <source>Depth of 3D images</source>
        <translation>Глубина 3D-изображений</translation>
    </message>
    <message>
        <source>Size of images from buffers</source>
        <translation>Размер изображений из буферов</translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translation>Изображений в массиве</translation>
    </message>
    <message>
        <source>Row alignment of images</source>
        <translation>Выравнивание строк изображений</translation>
    </message>
    <message>
        <source>Address alignment of images</source>
        <translation>Выравнивание адреса изображений</translation>
    </message>
    <message>
        <source>Read-only image arguments</source>
        <translation>Аргументы-изображения (чтение)</translation>
    </message>
    <message>
        <source>Write-only image arguments</source>
        <translation>Аргументы-изображения (запись)</translation>
    </message>
    <message>
        <source>Read-write image arguments</source>
        <translation>Аргументы-изображения (чтение и запись)</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translation>Сэмплеры</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>Свойства очереди команд</translation>
    </message>
    <message>
        <source>Properties of host queues</source>
        <translation>Свойства очередей хоста</translation>
    </message>
    <message>
        <source>Profiling timer resolution</source>
        <translation>Разрешение таймера профилирования</translation>
    </message>
    <message>
        <source>User synchronises shared objects</source>
        <translation>Общие объекты синхронизирует пользователь</translation>
    </message>
    <message>
        <source>Device-side enqueue</source>
        <translation>Постановка в очередь с устройства</translation>
    </message>
    <message>
        <source>Properties of device queues</source>
        <translation>Свойства очередей устройства</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>Предпочт. размер очереди устройства</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>Макс. размер очереди устройства</translation>
    </message>
    <message>
        <source>Device queues</source>
        <translation>Очереди устройства</translation>
    </message>
    <message>
        <source>Events in a device queue</source>
        <translation>Событий в очереди устройства</translation>
    </message>
    <message>
        <source>Pipe support</source>
        <translation>Поддержка каналов (pipe)</translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translation>Аргументы-каналы</translation>
    </message>
    <message>
        <source>Reservations on a pipe</source>
        <translation>Резервирований на канал</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>Макс. размер пакета канала</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Вычисления</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Компилятор</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Арифметика</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Queues and pipes</source>
        <translation>Очереди и каналы (pipe)</translation>
    </message>
    <message>
        <source>Cannot create a pipe: %1.</source>
        <translation>Не удалось создать канал: %1.</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>доступ запрещён</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>the file system is read-only</source>
        <translation>файловая система доступна только для чтения</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text.</source>
        <translation>Строка %1 не является корректным текстом в кодировке %2.</translation>
    </message>
    <message>
        <source>%1 has no character &quot;%2&quot;, which is on line %3.</source>
        <translation>В кодировке %1 нет символа «%2» из строки %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>it has %1, and the limit is %2</source>
        <translation>его размер — %1, а предел — %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>Не удалось запустить %1: %2.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Возможно, имелось в виду «%1»?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Возможные варианты: %1.</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 КиБ</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 МиБ</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 ГиБ</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 ТиБ</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 нс</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 мкс</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>expanded from this macro</source>
        <translation>развёрнуто из этого макроса</translation>
    </message>
    <message>
        <source>The program has more files than the limit of %1.</source>
        <translation>Число файлов программы превышает предел (%1).</translation>
    </message>
    <message>
        <source>A quotation mark is not closed in %1</source>
        <translation>Не закрыта кавычка в %1</translation>
    </message>
    <message>
        <source>The option %1 needs a value.</source>
        <translation>Для опции %1 нужно значение.</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; ends too early.</source>
        <translation>Выражение «%1» не закончено.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is unknown.</source>
        <translation>Неизвестное имя «%1».</translation>
    </message>
    <message>
        <source>%1 is not a 64-bit integer.</source>
        <translation>%1 не является 64-битным целым числом.</translation>
    </message>
    <message>
        <source>%1() cannot be used where an integer is needed.</source>
        <translation>%1() нельзя использовать там, где нужно целое число.</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>В выражении есть деление на ноль.</translation>
    </message>
    <message>
        <source>The expression overflows 64-bit integers.</source>
        <translation>Выражение переполняет 64-битное целое.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>Глубина вложенности превышает предел (%1).</translation>
    </message>
    <message>
        <source>The expression has more terms than the limit of %1.</source>
        <translation>Число членов выражения превышает предел (%1).</translation>
    </message>
    <message>
        <source>A value is needed here.</source>
        <translation>Здесь нужно значение.</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; cannot be read from &quot;%2&quot; on.</source>
        <translation>Не удалось разобрать выражение «%1», начиная с «%2».</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>Значение %1 не помещается в тип %2.</translation>
    </message>
    <message>
        <source>At index %1: %2</source>
        <translation>По индексу %1: %2</translation>
    </message>
    <message>
        <source>The number of values, %1, is not a multiple of the %2 components of %3.</source>
        <translation>Число значений (%1) не кратно числу компонентов типа %3 (%2).</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 МГц</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 пикс.</translation>
    </message>
    <message>
        <source>The query failed with %1.</source>
        <translation>Запрос завершился ошибкой %1.</translation>
    </message>
    <message>
        <source>The driver gave an impossible size in bytes: %1.</source>
        <translation>Драйвер сообщил невозможный размер в байтах: %1.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot;, named by %2, does not load: %3</source>
        <translation>Драйвер «%1», указанный в %2, не загружается: %3</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot; offers no platform.</source>
        <translation>Драйвер «%1» не предоставляет платформ.</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot; was left out, because it did not answer.</source>
        <translation>Драйвер «%1» пропущен, так как не ответил.</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>Не установлен ни один драйвер OpenCL.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>Ни один драйвер OpenCL не предоставляет устройств.</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s OpenCL driver, or PoCL to use the processor: on Debian and Ubuntu the package is pocl-opencl-icd.</source>
        <translation>Установите драйвер OpenCL от производителя видеокарты или PoCL для работы на процессоре: в Debian и Ubuntu это пакет pocl-opencl-icd.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. It matches these devices:%2</source>
        <translation>Значение «%1» неоднозначно. Ему соответствуют устройства:%2</translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. These are present:%2</source>
        <translation>Ни одно устройство не соответствует «%1». Имеются следующие:%2</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>В %1 не указана библиотека.</translation>
    </message>
    <message>
        <source>The device cannot be used: %1 returned %2.</source>
        <translation>Устройство нельзя использовать: вызов %1 вернул %2.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Give the variable a count, or use decimal points.</source>
        <translation>«%1» может быть одним числом или двумя. Задайте число элементов переменной или используйте десятичные точки.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have a decimal mark or a thousands separator. Save the file without thousands separators, with commas between values and decimal points.</source>
        <translation>В «%1» может быть как десятичный разделитель, так и разделитель тысяч. Сохраните файл без разделителей тысяч, с запятыми между значениями и десятичными точками.</translation>
    </message>
    <message>
        <source>A cell is empty.</source>
        <translation>Ячейка пуста.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» не является числом.</translation>
    </message>
    <message>
        <source>This file&apos;s decimal mark is &quot;%1&quot;.</source>
        <translation>Десятичный разделитель в этом файле — «%1».</translation>
    </message>
    <message>
        <source>The number of cells is %1, but the first row has %2.</source>
        <translation>Число ячеек — %1, а в первой строке — %2.</translation>
    </message>
    <message>
        <source>The size in bytes, %1, is not a multiple of %2, the size of %3.</source>
        <translation>Размер в байтах (%1) не кратен размеру типа %3 (%2).</translation>
    </message>
    <message>
        <source>%1: The extension names no data format. Use one of %2.</source>
        <translation>%1: расширение не соответствует ни одному формату данных. Используйте одно из следующих: %2.</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>В файле нет чисел.</translation>
    </message>
    <message>
        <source>The data is larger than the limit of %1.</source>
        <translation>Объём данных превышает предел (%1).</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice in one object.</source>
        <translation>Ключ &quot;%1&quot; встречается в одном объекте дважды.</translation>
    </message>
    <message>
        <source>An object has more keys than the limit of %1.</source>
        <translation>Число ключей объекта превышает предел (%1).</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>текст неожиданно обрывается</translation>
    </message>
    <message>
        <source>a comma stands before the closing bracket</source>
        <translation>перед закрывающей скобкой стоит запятая</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>в JSON нет комментариев</translation>
    </message>
    <message>
        <source>Invalid JSON at line %1, column %2: %3.</source>
        <translation>Ошибка JSON в строке %1, столбце %2: %3.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Ожидается %1, но найдено: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown.</source>
        <translation>Неизвестный ключ &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Отсутствует ключ &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>объект в фигурных скобках</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>список в квадратных скобках</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a whole number that is not negative</source>
        <translation>целое неотрицательное число</translation>
    </message>
    <message>
        <source>a number or an expression</source>
        <translation>число или выражение</translation>
    </message>
    <message>
        <source>This is not a valid .npy file.</source>
        <translation>Некорректный файл .npy.</translation>
    </message>
    <message>
        <source>The NumPy type &quot;%1&quot; does not hold numbers that OpenCL has.</source>
        <translation>Тип NumPy «%1» не соответствует ни одному числовому типу OpenCL.</translation>
    </message>
    <message>
        <source>The file is cut off: it has room for %1 of its %2 items.</source>
        <translation>Файл обрезан: число элементов в нём — %1 вместо %2.</translation>
    </message>
    <message>
        <source>The picture&apos;s channels, %1 to a pixel, do not fit the type %2.</source>
        <translation>Число каналов картинки (%1 на пиксель) не подходит для типа %2.</translation>
    </message>
    <message>
        <source>A PNG cannot hold the type %1.</source>
        <translation>В PNG нельзя сохранить тип %1.</translation>
    </message>
    <message>
        <source>A PNG cannot be %1 by %2 pixels. Give the variable a shape.</source>
        <translation>PNG не может иметь размер %1 × %2 пикс. Задайте форму переменной.</translation>
    </message>
    <message>
        <source>A PNG cannot hold the value %1.</source>
        <translation>В PNG нельзя сохранить значение %1.</translation>
    </message>
    <message>
        <source>Give one, two or three sizes.</source>
        <translation>Укажите один, два или три размера.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no valid name. Use letters, digits and underscores.</source>
        <translation>Недопустимое имя «%1». Используйте латинские буквы, цифры и знаки подчёркивания.</translation>
    </message>
    <message>
        <source>Give only one of &quot;values&quot;, &quot;file&quot; and &quot;%1&quot;.</source>
        <translation>Укажите только один из ключей &quot;values&quot;, &quot;file&quot; и &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>Допуск не может быть отрицательным.</translation>
    </message>
    <message>
        <source>An argument is a number, a variable&apos;s name, null, {&quot;local&quot;: BYTES} or {&quot;value&quot;: V}.</source>
        <translation>Аргумент — это число, имя переменной, null, {&quot;local&quot;: BYTES} или {&quot;value&quot;: V}.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Список пуст.</translation>
    </message>
    <message>
        <source>This file has format %1, and this cldeck reads format %2. A newer cldeck may open it.</source>
        <translation>Этот файл имеет формат %1, а эта версия cldeck читает формат %2. Возможно, его откроет более новая версия cldeck.</translation>
    </message>
    <message>
        <source>libclang could not read the source.</source>
        <translation>libclang не удалось прочитать исходный код.</translation>
    </message>
    <message>
        <source>A message from a helper process is damaged.</source>
        <translation>Сообщение от вспомогательного процесса повреждено.</translation>
    </message>
    <message>
        <source>A helper process sent &quot;%1&quot; instead of a message.</source>
        <translation>Вспомогательный процесс прислал «%1» вместо сообщения.</translation>
    </message>
    <message>
        <source>A helper process speaks protocol %1 instead of %2. Install cldeck again.</source>
        <translation>Вспомогательный процесс использует протокол %1 вместо %2. Переустановите cldeck.</translation>
    </message>
    <message>
        <source>A helper process got a request that it cannot answer now.</source>
        <translation>Вспомогательный процесс получил запрос, на который сейчас не может ответить.</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot;</source>
        <translation>Драйвер «%1»</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 завершился с кодом %2.</translation>
    </message>
    <message>
        <source>%1 exited with status %2 in %3.</source>
        <translation>%1 завершился с кодом %2 в %3.</translation>
    </message>
    <message>
        <source>%1 was killed (SIGKILL), perhaps because memory ran out.</source>
        <translation>%1 был принудительно завершён (SIGKILL), возможно, из-за нехватки памяти.</translation>
    </message>
    <message>
        <source>%1 crashed (%2).</source>
        <translation>%1 аварийно завершился (%2).</translation>
    </message>
    <message>
        <source>%1 crashed (%2) in %3.</source>
        <translation>%1 аварийно завершился (%2) в %3.</translation>
    </message>
    <message>
        <source>%1 crashed (%2) while it ran the kernel &quot;%3&quot;.</source>
        <translation>%1 аварийно завершился (%2) при выполнении ядра «%3».</translation>
    </message>
    <message>
        <source>The usual cause is an access outside a buffer.</source>
        <translation>Обычная причина — обращение за границы буфера.</translation>
    </message>
    <message>
        <source>The OpenCL loader, libOpenCL.so.1, is missing or unusable. Install it: on Debian and Ubuntu the package is ocl-icd-libopencl1, and pocl-opencl-icd adds a device.</source>
        <translation>Загрузчик OpenCL, libOpenCL.so.1, отсутствует или неработоспособен. Установите его: в Debian и Ubuntu это пакет ocl-icd-libopencl1, а pocl-opencl-icd добавит устройство.</translation>
    </message>
    <message>
        <source>%1 timed out: the kernel &quot;%2&quot; had not finished after %3. Look for an endless loop, or raise the time-out.</source>
        <translation>%1 превысил время ожидания: ядро «%2» не завершилось за %3. Проверьте, нет ли бесконечного цикла, или увеличьте тайм-аут.</translation>
    </message>
    <message>
        <source>%1 timed out: there was no answer after %2.</source>
        <translation>%1 превысил время ожидания: ответ не получен за %2.</translation>
    </message>
    <message>
        <source>%1 timed out: %2 had not returned after %3.</source>
        <translation>%1 превысил время ожидания: вызов %2 не завершился за %3.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Имя «%1» занято.</translation>
    </message>
    <message>
        <source>The brackets in &quot;%1&quot; do not match.</source>
        <translation>В «%1» есть непарные скобки.</translation>
    </message>
    <message>
        <source>The program has no kernel.</source>
        <translation>В программе нет ядер.</translation>
    </message>
    <message>
        <source>The project has no launch.</source>
        <translation>В проекте нет запусков.</translation>
    </message>
    <message>
        <source>The value is %1, but it must be at least %2.</source>
        <translation>Значение равно %1, а должно быть не меньше %2.</translation>
    </message>
    <message>
        <source>The source has no type &quot;%1&quot; that a buffer can hold.</source>
        <translation>В исходном коде нет типа «%1», который можно хранить в буфере.</translation>
    </message>
    <message>
        <source>The number of elements is %1, but the variable has %2.</source>
        <translation>Число элементов — %1, а у переменной — %2.</translation>
    </message>
    <message>
        <source>The buffer needs %1, but the device&apos;s largest allocation is %2.</source>
        <translation>Буферу требуется %1, а устройство выделяет одним блоком не более %2.</translation>
    </message>
    <message>
        <source>A filled variable needs a count.</source>
        <translation>Для заполняемой переменной нужно указать число элементов.</translation>
    </message>
    <message>
        <source>cldeck cannot make an argument of this type.</source>
        <translation>cldeck не может создать аргумент этого типа.</translation>
    </message>
    <message>
        <source>The program has no kernel &quot;%1&quot;.</source>
        <translation>В программе нет ядра «%1».</translation>
    </message>
    <message>
        <source>The number of dimensions is %1, but the global size has %2.</source>
        <translation>Число измерений — %1, а у глобального размера — %2.</translation>
    </message>
    <message>
        <source>The number of arguments is %1, but the kernel &quot;%2&quot; takes %3: %4.</source>
        <translation>Число аргументов — %1, а ядро «%2» принимает %3: %4.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; cannot be launched: %2.</source>
        <translation>Невозможно запустить ядро «%1»: %2.</translation>
    </message>
    <message>
        <source>local size %1 does not divide global size %2 (the next multiple is %3)</source>
        <translation>глобальный размер %2 не делится на локальный размер %1 (следующее кратное — %3)</translation>
    </message>
    <message>
        <source>local size %1 does not divide global size %2 in dimension %3 (the next multiple is %4)</source>
        <translation>глобальный размер %2 не делится на локальный размер %1 в измерении %3 (следующее кратное — %4)</translation>
    </message>
    <message>
        <source>local size %1 makes work-groups of %2, and the device&apos;s limit is %3</source>
        <translation>локальный размер %1 даёт рабочие группы размером %2, а предел устройства — %3</translation>
    </message>
    <message>
        <source>local size %1 in dimension %2 is above the device&apos;s limit of %3</source>
        <translation>локальный размер %1 в измерении %2 превышает предел устройства (%3)</translation>
    </message>
    <message>
        <source>local size %1 is not the %2 that reqd_work_group_size demands</source>
        <translation>локальный размер равен %1, а reqd_work_group_size требует %2</translation>
    </message>
    <message>
        <source>it needs %1 (%2 bytes) of local memory, and the device has %3 (%4 bytes)</source>
        <translation>ему требуется %1 (%2 Б) локальной памяти, а у устройства есть %3 (%4 Б)</translation>
    </message>
    <message>
        <source>the driver does not take %1 bytes for the argument &quot;%2&quot; of type %3</source>
        <translation>драйвер не принимает размер %1 Б для аргумента «%2» типа %3</translation>
    </message>
    <message>
        <source>the driver does not take the argument &quot;%1&quot; of type %2</source>
        <translation>драйвер не принимает аргумент «%1» типа %2</translation>
    </message>
    <message>
        <source>local size %1 makes work-groups of %2, and this kernel&apos;s limit is %3</source>
        <translation>локальный размер %1 даёт рабочие группы размером %2, а предел этого ядра — %3</translation>
    </message>
    <message>
        <source>the driver does not take global size %1 with local size %2</source>
        <translation>драйвер не принимает сочетание глобального (%1) и локального (%2) размеров</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>%1 returned %2.</source>
        <translation>Вызов %1 вернул %2.</translation>
    </message>
    <message>
        <source>The driver failed on the variable &quot;%1&quot; (%2).</source>
        <translation>Сбой драйвера при работе с переменной «%1» (%2).</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; failed on the device.</source>
        <translation>Ядро «%1» завершилось на устройстве с ошибкой.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; wrote past the end of its argument &quot;%2&quot;: to element %3, but the variable &quot;%4&quot; has only %5.</source>
        <translation>Ядро «%1» выполнило запись за границу аргумента «%2»: в элемент %3, а число элементов переменной «%4» — всего %5.</translation>
    </message>
    <message>
        <source>%1 matches its expectation.</source>
        <translation>%1 совпадает с ожидаемым результатом.</translation>
    </message>
    <message>
        <source>%1[%2] is %3 instead of %4. Mismatches in all: %5.</source>
        <translation>%1[%2] равно %3 вместо %4. Всего расхождений: %5.</translation>
    </message>
    <message>
        <source>The simulator reports an access out of bounds: %1</source>
        <translation>Симулятор сообщает о выходе за границы: %1</translation>
    </message>
    <message>
        <source>Only built-in types can be arguments, because the source could not be analysed: %1</source>
        <translation>Аргументы могут быть только встроенных типов, так как не удалось проанализировать исходный код: %1</translation>
    </message>
    <message>
        <source>The build failed with %1.</source>
        <translation>Сборка завершилась ошибкой %1.</translation>
    </message>
    <message>
        <source>The driver&apos;s log is empty.</source>
        <translation>Журнал драйвера пуст.</translation>
    </message>
    <message>
        <source>The driver may not know one of these options: %1</source>
        <translation>Возможно, драйвер не поддерживает одну из этих опций: %1</translation>
    </message>
    <message>
        <source>The data of this run is gone. Run again to see it.</source>
        <translation>Данные этого прогона больше недоступны. Повторите прогон, чтобы увидеть их.</translation>
    </message>
    <message>
        <source>The project has no parameter &quot;%1&quot;.</source>
        <translation>В проекте нет параметра «%1».</translation>
    </message>
    <message>
        <source>The number of values is %1, but the type needs %2.</source>
        <translation>Число значений — %1, а тип требует %2.</translation>
    </message>
    <message>
        <source>The type has no field &quot;%1&quot;.</source>
        <translation>У типа нет поля «%1».</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has no value.</source>
        <translation>Не задано значение поля «%1».</translation>
    </message>
    <message>
        <source>Waiting for this driver to answer…</source>
        <translation>Ожидание ответа от этого драйвера…</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>Файл %1 открыт в другой вкладке. Сначала закройте её.</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>y = a·x + y on a million floats</source>
        <translation>y = a·x + y для миллиона чисел float</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Редукция</translation>
    </message>
    <message>
        <source>A sum in local memory, in two launches</source>
        <translation>Сумма в локальной памяти за два запуска</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Умножение матриц</translation>
    </message>
    <message>
        <source>One work-item for each element</source>
        <translation>По рабочему элементу на элемент матрицы</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>Блочное умножение матриц</translation>
    </message>
    <message>
        <source>Tiles in local memory, timed beside the naive kernel</source>
        <translation>Блоки в локальной памяти, сравнение времени с наивным ядром</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>При сбое несохранённые правки будут потеряны. %1</translation>
    </message>
    <message>
        <source>The driver could not list its devices: %1.</source>
        <translation>Драйверу не удалось перечислить свои устройства: %1.</translation>
    </message>
    <message>
        <source>Rusticl shows a device only if the variable RUSTICL_ENABLE names its driver, such as llvmpipe, radeonsi or iris.</source>
        <translation>Rusticl показывает устройство, только если его драйвер, например llvmpipe, radeonsi или iris, указан в переменной RUSTICL_ENABLE.</translation>
    </message>
    <message>
        <source>This driver found no hardware that it supports.</source>
        <translation>Этот драйвер не нашёл поддерживаемого оборудования.</translation>
    </message>
    <message>
        <source>This argument takes a buffer: give a variable&apos;s name, or null.</source>
        <translation>Этот аргумент принимает буфер: укажите имя переменной или null.</translation>
    </message>
    <message>
        <source>This argument takes local memory: give {&quot;local&quot;: BYTES}.</source>
        <translation>Этот аргумент принимает локальную память: укажите {&quot;local&quot;: BYTES}.</translation>
    </message>
    <message>
        <source>This argument takes a value: give a number, or {&quot;value&quot;: V}.</source>
        <translation>Этот аргумент принимает значение: укажите число или {&quot;value&quot;: V}.</translation>
    </message>
    <message>
        <source>This is more than can be shown at once.</source>
        <translation>Столько нельзя показать за один раз.</translation>
    </message>
    <message>
        <source>Access by kernels</source>
        <translation>Доступ из ядер</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Буфер</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Память хоста</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>Тип изображения</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>Порядок каналов</translation>
    </message>
    <message>
        <source>Channel type</source>
        <translation>Тип канала</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Сэмплер</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Координаты</translation>
    </message>
    <message>
        <source>Addressing</source>
        <translation>Адресация</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Фильтрация</translation>
    </message>
    <message>
        <source>Sub-buffer</source>
        <translation>Подбуфер</translation>
    </message>
    <message>
        <source>Parent buffer</source>
        <translation>Родительский буфер</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>Гранулярность</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has another layout on this device.</source>
        <translation>На этом устройстве переменная «%1» размещена в памяти иначе.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>Once more (a change means a race)</source>
        <translation>Ещё раз (отличие означает гонку)</translation>
    </message>
    <message>
        <source>Unoptimised (a change means undefined behaviour or rounding)</source>
        <translation>Без оптимизации (отличие — неопределённое поведение или округление)</translation>
    </message>
    <message>
        <source>Without fast math</source>
        <translation>Без fast math</translation>
    </message>
    <message>
        <source>The driver&apos;s local size</source>
        <translation>Локальный размер от драйвера</translation>
    </message>
    <message>
        <source>Poisoned outputs (a change means one is read, or not written)</source>
        <translation>Мусор в выходных буферах (отличие — их читают или не записывают)</translation>
    </message>
    <message>
        <source>%1 differs from index %2 on. Mismatches in all: %3.</source>
        <translation>%1 отличается начиная с индекса %2. Всего расхождений: %3.</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Идентично</translation>
    </message>
    <message>
        <source>Copy a variable</source>
        <translation>Копировать переменную</translation>
    </message>
    <message>
        <source>Fill a variable</source>
        <translation>Заполнить переменную</translation>
    </message>
    <message>
        <source>Swap two variables</source>
        <translation>Поменять переменные местами</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Цикл</translation>
    </message>
    <message>
        <source>End of the loop</source>
        <translation>Конец цикла</translation>
    </message>
    <message>
        <source>Both must be equally large, but %1 has %2 bytes and %3 has %4.</source>
        <translation>Размеры должны совпадать, но %1 занимает %2 Б, а %3 — %4 Б.</translation>
    </message>
    <message>
        <source>Only variables of one kind and format, and without sub-buffers, can be swapped.</source>
        <translation>Менять местами можно только переменные одного вида и формата, без подбуферов.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is of another kind: %2.</source>
        <translation>Переменная «%1» другого вида: %2.</translation>
    </message>
    <message>
        <source>The device does not offer the image &quot;%1&quot;: %2 pixels of %3 and %4.</source>
        <translation>Устройство не поддерживает изображение «%1»: размер %2, формат %3 и %4.</translation>
    </message>
    <message>
        <source>no measurable difference</source>
        <translation>нет измеримой разницы</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>ускорение %1×</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>замедление %1×</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; lacks %2.</source>
        <translation>У устройства «%1» нет %2.</translation>
    </message>
    <message>
        <source>An image of the type %1 needs a shape of %2 sizes.</source>
        <translation>Для изображения типа %1 число размеров в форме должно быть равно %2.</translation>
    </message>
    <message>
        <source>It takes %1 bytes from byte %2 on, but its parent has %3.</source>
        <translation>Он занимает %1 Б начиная с байта %2, а размер родительского буфера — %3 Б.</translation>
    </message>
    <message>
        <source>It starts at byte %1, but the device needs a multiple of %2.</source>
        <translation>Он начинается с байта %1, а устройство требует смещения, кратного %2.</translation>
    </message>
    <message>
        <source>Image blur</source>
        <translation>Размытие изображения</translation>
    </message>
    <message>
        <source>A PNG through an image and a sampler</source>
        <translation>PNG через изображение и сэмплер</translation>
    </message>
    <message>
        <source>N-body</source>
        <translation>Задача N тел</translation>
    </message>
    <message>
        <source>Structs, in a loop that swaps two buffers</source>
        <translation>Структуры в цикле с обменом двух буферов</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Конвейер</translation>
    </message>
    <message>
        <source>A histogram and its running total, in two kernels</source>
        <translation>Гистограмма и её накопленная сумма в двух ядрах</translation>
    </message>
    <message>
        <source>A data file becomes a variable of the project. Open a kernel or a project first.</source>
        <translation>Файл данных становится переменной проекта. Сначала откройте ядро или проект.</translation>
    </message>
    <message>
        <source>A comparison needs two devices, and there is only one.</source>
        <translation>Для сравнения нужны два устройства, а есть только одно.</translation>
    </message>
    <message>
        <source>Smaller work-groups (a change means that groups matter)</source>
        <translation>Группы поменьше (отличие — зависимость от групп)</translation>
    </message>
    <message>
        <source>%1 is a compiled program, so it must be the only source.</source>
        <translation>%1 — скомпилированная программа, поэтому других исходных файлов быть не должно.</translation>
    </message>
    <message>
        <source>The reference must be another variable of the same type and size.</source>
        <translation>Эталоном должна быть другая переменная того же типа и размера.</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Канал (pipe)</translation>
    </message>
    <message>
        <source>Pipes, device-side enqueue and uneven work-groups need the option -cl-std=CL2.0 or newer.</source>
        <translation>Для каналов, постановки в очередь с устройства и неоднородных рабочих групп нужна опция -cl-std=CL2.0 или новее.</translation>
    </message>
    <message>
        <source>%1 is within the tolerance. Largest error: %2.</source>
        <translation>%1 в пределах допуска. Наибольшая ошибка: %2.</translation>
    </message>
    <message>
        <source>This argument takes the default device queue: give null.</source>
        <translation>Этот аргумент получает очередь устройства по умолчанию: укажите null.</translation>
    </message>
    <message>
        <source>%1 absolute, %2 ULP</source>
        <translation>абсолютная %1, %2 ULP</translation>
    </message>
    <message>
        <source>%1 matches its expectation. Largest error: %2.</source>
        <translation>%1 совпадает с ожидаемым. Наибольшая ошибка: %2.</translation>
    </message>
    <message>
        <source>The device&apos;s pipes take at most %1 such packets, and %2 bytes in each.</source>
        <translation>Каналы этого устройства ограничены: таких пакетов — не более %1, размер каждого — не более %2 Б.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Не завершён</translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translation>Аргументы ядра</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Не задан</translation>
    </message>
    <message>
        <source>Called at</source>
        <translation>Момент вызова</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>Сбой на устройстве</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>На устройстве</translation>
    </message>
    <message>
        <source>Queued at</source>
        <translation>В очереди с</translation>
    </message>
    <message>
        <source>Submitted at</source>
        <translation>Отправка</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Ended at</source>
        <translation>Окончание</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Процесс</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Свёрнут</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>Журнал: %1</translation>
    </message>
    <message>
        <source>Binary for %1</source>
        <translation>Двоичный код: %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Исходный код</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Не записано</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Стек вызовов</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, после</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, до</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Прогрев</translation>
    </message>
    <message>
        <source>Restoring the inputs</source>
        <translation>Восстановление входных данных</translation>
    </message>
    <message>
        <source>Repeat for timing</source>
        <translation>Повтор для замера</translation>
    </message>
    <message>
        <source>The trace has no object &quot;%1&quot;. Objects have names such as buffer#1.</source>
        <translation>В трассе нет объекта «%1». Имена объектов выглядят так: buffer#1.</translation>
    </message>
    <message>
        <source>%1 is the trace itself.</source>
        <translation>%1 — это сама трасса.</translation>
    </message>
    <message>
        <source>The program is linked statically, so the recorder cannot be loaded into it.</source>
        <translation>Программа скомпонована статически, поэтому загрузить в неё регистратор нельзя.</translation>
    </message>
    <message>
        <source>The program is set-user-ID or set-group-ID, so the system loads no recorder into it.</source>
        <translation>У программы установлен бит set-user-ID или set-group-ID, поэтому система не загружает в неё регистратор.</translation>
    </message>
    <message>
        <source>The program is built for another kind of processor than the recorder.</source>
        <translation>Программа собрана для другого типа процессора, чем регистратор.</translation>
    </message>
    <message>
        <source>Only the layer was used, and the program&apos;s OpenCL loader may ignore layers, as CUDA&apos;s does.</source>
        <translation>Использовался только слой, а загрузчик OpenCL этой программы может игнорировать слои, как загрузчик CUDA.</translation>
    </message>
    <message>
        <source>No process loaded OpenCL. The program may need an option or a variable that turns OpenCL on. Or it does its work in a container, in a server that was running before, or with a cleared environment.</source>
        <translation>Ни один процесс не загрузил OpenCL. Возможно, программе нужен параметр или переменная, включающие OpenCL. Либо она работает в контейнере, в ранее запущенном сервере или с очищенным окружением.</translation>
    </message>
    <message>
        <source>The trace is incomplete: %1</source>
        <translation>Трасса неполная. %1</translation>
    </message>
    <message>
        <source>Recording stopped early, and the program went on: %1.</source>
        <translation>Запись прервалась, а программа продолжила работу: %1.</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translation>Программа завершена сигналом %1.</translation>
    </message>
    <message>
        <source>It is still being recorded.</source>
        <translation>Запись ещё идёт.</translation>
    </message>
    <message>
        <source>The recording command was ended before the program.</source>
        <translation>Команда записи была завершена раньше программы.</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>Ничего не записано.</translation>
    </message>
    <message>
        <source>The budget of %1 for memory contents was spent, so later calls have none.</source>
        <translation>Лимит %1 на содержимое памяти исчерпан, поэтому у дальнейших вызовов его нет.</translation>
    </message>
    <message>
        <source>The trace is damaged or cut off at byte %1.</source>
        <translation>Трасса повреждена или оборвана на байте %1.</translation>
    </message>
    <message>
        <source>Call %1, %2, never returned.</source>
        <translation>Вызов %1, %2, не вернул управление.</translation>
    </message>
    <message>
        <source>The program fetched these extension functions, whose calls pass through unrecorded: %1</source>
        <translation>Программа получила эти функции расширений, и их вызовы проходят без записи: %1</translation>
    </message>
    <message>
        <source>The recorder cannot be loaded from %1, because that path has a colon in it.</source>
        <translation>Регистратор нельзя загрузить из %1, потому что в пути есть двоеточие.</translation>
    </message>
    <message>
        <source>These contents were not recorded: the budget was spent, or the copy could not be made.</source>
        <translation>Это содержимое не записано: исчерпан лимит или не удалось сделать копию.</translation>
    </message>
    <message>
        <source>%1 is still being recorded.</source>
        <translation>Запись в %1 ещё идёт.</translation>
    </message>
    <message>
        <source>%1 is not a trace.</source>
        <translation>%1 — не трасса.</translation>
    </message>
    <message>
        <source>%1 has the trace format %2, and this cldeck reads up to %3. Update cldeck.</source>
        <translation>У %1 формат трассы %2, а этот cldeck читает форматы до %3. Обновите cldeck.</translation>
    </message>
    <message>
        <source>The header of the trace %1 is damaged.</source>
        <translation>Заголовок трассы %1 повреждён.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Программа завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>Give the program to record.</source>
        <translation>Укажите программу для записи.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=value.</source>
        <translation>«%1» не имеет вида ИМЯ=значение.</translation>
    </message>
    <message>
        <source>The program loaded OpenCL, but called none of its functions. Or its calls go to an implementation that was preloaded, as under the oclgrind command.</source>
        <translation>Программа загрузила OpenCL, но не вызвала ни одной функции. Либо её вызовы идут в заранее загруженную реализацию, как под командой oclgrind.</translation>
    </message>
    <message>
        <source>The program ended with status %1, which is how a shell tells of %2.</source>
        <translation>Программа завершилась с кодом %1: так оболочка сообщает о %2.</translation>
    </message>
    <message>
        <source>A process ended abruptly, before the times of its last commands were known.</source>
        <translation>Процесс внезапно завершился до того, как стало известно время его последних команд.</translation>
    </message>
    <message>
        <source>The newest language version that it supports in full.</source>
        <translation>Новейшая полностью поддерживаемая версия языка.</translation>
    </message>
    <message>
        <source>What -cl-std may ask for.</source>
        <translation>Что можно указать в -cl-std.</translation>
    </message>
    <message>
        <source>Optional parts of the language; test them with #ifdef.</source>
        <translation>Необязательные части языка; проверяйте их через #ifdef.</translation>
    </message>
    <message>
        <source>Without it, programs cannot be built from source.</source>
        <translation>Без него программы нельзя собрать из исходного кода.</translation>
    </message>
    <message>
        <source>Whether separately compiled parts can be joined.</source>
        <translation>Можно ли объединять отдельно скомпилированные части.</translation>
    </message>
    <message>
        <source>Portable binary forms that it loads in place of source.</source>
        <translation>Переносимые двоичные форматы, загружаемые вместо исходного кода.</translation>
    </message>
    <message>
        <source>The same list, with each entry&apos;s version.</source>
        <translation>Тот же список с версией каждого пункта.</translation>
    </message>
    <message>
        <source>Kernels that come with the device and need no source.</source>
        <translation>Ядра в составе устройства, которым не нужен исходный код.</translation>
    </message>
    <message>
        <source>Limits one kernel&apos;s arguments; a buffer counts as a pointer.</source>
        <translation>Предел аргументов ядра; буфер считается указателем.</translation>
    </message>
    <message>
        <source>What one launch prints beyond this is lost.</source>
        <translation>Вывод одного запуска сверх этого теряется.</translation>
    </message>
    <message>
        <source>One pointer can point to global, local or private memory.</source>
        <translation>Один указатель может адресовать память global, local или private.</translation>
    </message>
    <message>
        <source>Reductions, scans and broadcasts across a work-group.</source>
        <translation>Редукция, префиксные суммы и рассылка значения в рабочей группе.</translation>
    </message>
    <message>
        <source>Numeric OpenCL C version</source>
        <translation>Числовая версия OpenCL C</translation>
    </message>
    <message>
        <source>The version as a number that code can compare.</source>
        <translation>Версия в виде числа для сравнения в коде.</translation>
    </message>
    <message>
        <source>C++ for OpenCL version</source>
        <translation>Версия C++ for OpenCL</translation>
    </message>
    <message>
        <source>SPIR versions</source>
        <translation>Версии SPIR</translation>
    </message>
    <message>
        <source>SPIR-V capabilities</source>
        <translation>Возможности SPIR-V</translation>
    </message>
    <message>
        <source>What a module may declare with OpCapability.</source>
        <translation>Что модуль может объявить через OpCapability.</translation>
    </message>
    <message>
        <source>How %1 rounds, and whether it has denormals, NaN and FMA.</source>
        <translation>Округление %1 и наличие денормалей, NaN и FMA.</translation>
    </message>
    <message>
        <source>The length advised for vectors of %1; 0 without the type.</source>
        <translation>Рекомендуемая длина векторов %1; 0, если типа нет.</translation>
    </message>
    <message>
        <source>How many values of %1 one instruction handles.</source>
        <translation>Сколько значений %1 обрабатывает одна инструкция.</translation>
    </message>
    <message>
        <source>Atomics on %1</source>
        <translation>Атомарные операции с %1</translation>
    </message>
    <message>
        <source>The atomic operations that work directly on %1.</source>
        <translation>Атомарные операции, работающие прямо с %1.</translation>
    </message>
    <message>
        <source>Integer dot products</source>
        <translation>Целочисленные скалярные произведения</translation>
    </message>
    <message>
        <source>The integer inputs that dot() accepts.</source>
        <translation>Целочисленные входы, которые принимает dot().</translation>
    </message>
    <message>
        <source>Fast 8-bit dot products</source>
        <translation>Быстрые 8-битные скалярные произведения</translation>
    </message>
    <message>
        <source>The operations that have fast hardware of their own.</source>
        <translation>Операции с собственным аппаратным ускорением.</translation>
    </message>
    <message>
        <source>Fast packed dot products</source>
        <translation>Быстрые упакованные скалярные произведения</translation>
    </message>
    <message>
        <source>The name that the driver gives it.</source>
        <translation>Имя, которое сообщает драйвер.</translation>
    </message>
    <message>
        <source>Who makes it.</source>
        <translation>Производитель.</translation>
    </message>
    <message>
        <source>The vendor&apos;s PCI or Khronos number.</source>
        <translation>Номер производителя в PCI или Khronos.</translation>
    </message>
    <message>
        <source>The kinds under which clGetDeviceIDs finds it.</source>
        <translation>Типы, по которым его находит clGetDeviceIDs.</translation>
    </message>
    <message>
        <source>Decides which API calls exist.</source>
        <translation>Определяет доступные вызовы API.</translation>
    </message>
    <message>
        <source>Built binaries may not load in another version.</source>
        <translation>Собранные программы могут не загрузиться в другой версии.</translation>
    </message>
    <message>
        <source>The embedded profile has lower limits and precision.</source>
        <translation>У встраиваемого профиля ниже пределы и точность.</translation>
    </message>
    <message>
        <source>Whether it can take commands now.</source>
        <translation>Может ли оно сейчас принимать команды.</translation>
    </message>
    <message>
        <source>The newest Khronos tests that it claims to pass.</source>
        <translation>Последние тесты Khronos, прохождение которых заявлено.</translation>
    </message>
    <message>
        <source>What it offers beyond core OpenCL.</source>
        <translation>Возможности сверх базового OpenCL.</translation>
    </message>
    <message>
        <source>Device UUID</source>
        <translation>UUID устройства</translation>
    </message>
    <message>
        <source>Identifies it across processes and APIs.</source>
        <translation>Идентифицирует его в разных процессах и API.</translation>
    </message>
    <message>
        <source>Driver UUID</source>
        <translation>UUID драйвера</translation>
    </message>
    <message>
        <source>LUID is valid</source>
        <translation>LUID действителен</translation>
    </message>
    <message>
        <source>Whether the LUID and node mask mean anything.</source>
        <translation>Имеют ли смысл LUID и маска узла.</translation>
    </message>
    <message>
        <source>Device LUID</source>
        <translation>LUID устройства</translation>
    </message>
    <message>
        <source>Node mask</source>
        <translation>Маска узла</translation>
    </message>
    <message>
        <source>Its place among linked Direct3D 12 adapters.</source>
        <translation>Его место среди связанных адаптеров Direct3D 12.</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>Адрес PCI</translation>
    </message>
    <message>
        <source>Where it is plugged in; tells equal cards apart.</source>
        <translation>Место подключения; различает одинаковые карты.</translation>
    </message>
    <message>
        <source>Launch at least this many work-groups to fill the device.</source>
        <translation>Чтобы загрузить устройство, нужно как минимум столько рабочих групп.</translation>
    </message>
    <message>
        <source>The highest configured rate, not the present one.</source>
        <translation>Наибольшая заданная частота, а не текущая.</translation>
    </message>
    <message>
        <source>Limits the product of local sizes; a kernel may allow less.</source>
        <translation>Предел произведения локальных размеров; у ядра он может быть ниже.</translation>
    </message>
    <message>
        <source>How many dimensions a launch may have.</source>
        <translation>Сколько измерений может быть у запуска.</translation>
    </message>
    <message>
        <source>Limits each side of a work-group.</source>
        <translation>Предел каждой стороны рабочей группы.</translation>
    </message>
    <message>
        <source>Work-groups of a multiple of this leave no lane idle.</source>
        <translation>При размере рабочей группы, кратном этому числу, линии SIMD не простаивают.</translation>
    </message>
    <message>
        <source>The local size need not divide the global size.</source>
        <translation>Глобальный размер может не делиться на локальный.</translation>
    </message>
    <message>
        <source>The most that one work-group can have.</source>
        <translation>Наибольшее число в одной рабочей группе.</translation>
    </message>
    <message>
        <source>One sub-group can wait for another without a deadlock.</source>
        <translation>Подгруппа может ждать другую без взаимоблокировки.</translation>
    </message>
    <message>
        <source>Whether it runs host functions as well as kernels.</source>
        <translation>Выполняет ли оно функции хоста помимо ядер.</translation>
    </message>
    <message>
        <source>Into how many parts it can be split.</source>
        <translation>На сколько частей его можно разделить.</translation>
    </message>
    <message>
        <source>The ways to split it into sub-devices.</source>
        <translation>Способы разделить его на подустройства.</translation>
    </message>
    <message>
        <source>The caches or NUMA nodes along which it can be split.</source>
        <translation>Кэши или узлы NUMA, по которым его можно разделить.</translation>
    </message>
    <message>
        <source>Named barriers</source>
        <translation>Именованные барьеры</translation>
    </message>
    <message>
        <source>Clocks in kernels</source>
        <translation>Часы в ядрах</translation>
    </message>
    <message>
        <source>Kernels can read a clock to time their own code.</source>
        <translation>Ядра могут читать часы, чтобы замерять свой код.</translation>
    </message>
    <message>
        <source>Fission types</source>
        <translation>Типы деления</translation>
    </message>
    <message>
        <source>Fission domains</source>
        <translation>Домены деления</translation>
    </message>
    <message>
        <source>Made by fission type</source>
        <translation>Тип деления при создании</translation>
    </message>
    <message>
        <source>Matters only for a sub-device.</source>
        <translation>Имеет значение только для подустройства.</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>Счётчик ссылок</translation>
    </message>
    <message>
        <source>Arithmetic with the type %1.</source>
        <translation>Арифметика с типом %1.</translation>
    </message>
    <message>
        <source>Whether kernels can take images and samplers.</source>
        <translation>Могут ли ядра принимать изображения и сэмплеры.</translation>
    </message>
    <message>
        <source>One kernel can read and write the same image.</source>
        <translation>Одно ядро может читать и записывать одно изображение.</translation>
    </message>
    <message>
        <source>Kernels can write %1 images.</source>
        <translation>Ядра могут записывать изображения %1.</translation>
    </message>
    <message>
        <source>Atomic operations accept %1.</source>
        <translation>Атомарные операции принимают %1.</translation>
    </message>
    <message>
        <source>Kernels can launch other kernels.</source>
        <translation>Ядра могут запускать другие ядра.</translation>
    </message>
    <message>
        <source>Kernels can pass packets to each other through pipes.</source>
        <translation>Ядра могут передавать друг другу пакеты по каналам.</translation>
    </message>
    <message>
        <source>Global variables that last between launches.</source>
        <translation>Глобальные переменные, сохраняющиеся между запусками.</translation>
    </message>
    <message>
        <source>Work-items cooperate in sub-groups, without local memory.</source>
        <translation>Рабочие элементы взаимодействуют в подгруппах без локальной памяти.</translation>
    </message>
    <message>
        <source>Dot products of small integers.</source>
        <translation>Скалярные произведения малых целых.</translation>
    </message>
    <message>
        <source>Atomic operations on floating-point numbers.</source>
        <translation>Атомарные операции с числами с плавающей точкой.</translation>
    </message>
    <message>
        <source>Atomic add, subtract and exchange on %1.</source>
        <translation>Атомарные сложение, вычитание и обмен для %1.</translation>
    </message>
    <message>
        <source>Atomic min, max and bit operations on %1.</source>
        <translation>Атомарные min, max и битовые операции для %1.</translation>
    </message>
    <message>
        <source>Fast counters that all work-items share.</source>
        <translation>Быстрые счётчики, общие для всех рабочих элементов.</translation>
    </message>
    <message>
        <source>Kernels can write single chars and shorts.</source>
        <translation>Ядра могут записывать отдельные char и short.</translation>
    </message>
    <message>
        <source>The driver works beside others, through the loader.</source>
        <translation>Драйвер работает рядом с другими через загрузчик.</translation>
    </message>
    <message>
        <source>Programs can be given as %1.</source>
        <translation>Программы можно передавать как %1.</translation>
    </message>
    <message>
        <source>More that SPIR-V modules may use.</source>
        <translation>Дополнительные возможности для модулей SPIR-V.</translation>
    </message>
    <message>
        <source>Tells which parts of SPIR-V are supported.</source>
        <translation>Сообщает, какие части SPIR-V поддерживаются.</translation>
    </message>
    <message>
        <source>Shares buffers or images with %1.</source>
        <translation>Общие буферы или изображения с %1.</translation>
    </message>
    <message>
        <source>Commands can wait for work in %1.</source>
        <translation>Команды могут ожидать работу в %1.</translation>
    </message>
    <message>
        <source>Graphics APIs that one context can share with together.</source>
        <translation>Графические API, одновременно доступные одному контексту.</translation>
    </message>
    <message>
        <source>Tells which image formats can be shared.</source>
        <translation>Сообщает, какие форматы изображений можно использовать совместно.</translation>
    </message>
    <message>
        <source>Uses memory from other APIs without a copy.</source>
        <translation>Использует память других API без копирования.</translation>
    </message>
    <message>
        <source>Reusable signals between queues.</source>
        <translation>Многоразовые сигналы между очередями.</translation>
    </message>
    <message>
        <source>Shares semaphores with APIs such as Vulkan.</source>
        <translation>Общие семафоры с Vulkan и другими API.</translation>
    </message>
    <message>
        <source>Records commands once, to run them many times.</source>
        <translation>Однократная запись команд для многократного выполнения.</translation>
    </message>
    <message>
        <source>Recorded launches can be changed.</source>
        <translation>Записанные запуски можно изменять.</translation>
    </message>
    <message>
        <source>Queues with property lists before OpenCL 2.0.</source>
        <translation>Очереди со списками свойств до OpenCL 2.0.</translation>
    </message>
    <message>
        <source>Some work can be given priority.</source>
        <translation>Отдельным задачам можно назначить приоритет.</translation>
    </message>
    <message>
        <source>Trades speed against power.</source>
        <translation>Выбор между скоростью и энергопотреблением.</translation>
    </message>
    <message>
        <source>Reports versions as numbers, also for extensions.</source>
        <translation>Сообщает версии числами, в том числе для расширений.</translation>
    </message>
    <message>
        <source>Images that hold depth.</source>
        <translation>Изображения, хранящие глубину.</translation>
    </message>
    <message>
        <source>Images with several levels of detail.</source>
        <translation>Изображения с несколькими уровнями детализации.</translation>
    </message>
    <message>
        <source>An image can use a buffer&apos;s memory.</source>
        <translation>Изображение может использовать память буфера.</translation>
    </message>
    <message>
        <source>Tells the size and alignment that an image needs.</source>
        <translation>Сообщает нужные изображению размер и выравнивание.</translation>
    </message>
    <message>
        <source>More image formats.</source>
        <translation>Дополнительные форматы изображений.</translation>
    </message>
    <message>
        <source>Works on several pixels in one call.</source>
        <translation>Обрабатывает несколько пикселей за один вызов.</translation>
    </message>
    <message>
        <source>Clears local and private memory before a kernel runs.</source>
        <translation>Очищает локальную и приватную память перед выполнением ядра.</translation>
    </message>
    <message>
        <source>Running work can be ended early.</source>
        <translation>Выполняемую работу можно завершить досрочно.</translation>
    </message>
    <message>
        <source>Tells the local size that the driver would choose.</source>
        <translation>Сообщает локальный размер, который выбрал бы драйвер.</translation>
    </message>
    <message>
        <source>More control over copies to and from local memory.</source>
        <translation>Больше контроля над копированием в локальную память и из неё.</translation>
    </message>
    <message>
        <source>Enqueued blocks can take local pointers of any type.</source>
        <translation>Блоки в очереди принимают указатели local любого типа.</translation>
    </message>
    <message>
        <source>Hints for the optimiser.</source>
        <translation>Подсказки оптимизатору.</translation>
    </message>
    <message>
        <source>More functions on bits and packed bytes.</source>
        <translation>Дополнительные функции для битов и упакованных байтов.</translation>
    </message>
    <message>
        <source>A pragma chooses how results are rounded.</source>
        <translation>Прагма задаёт способ округления.</translation>
    </message>
    <message>
        <source>Sub-group functions take more types.</source>
        <translation>Функции подгрупп принимают больше типов.</translation>
    </message>
    <message>
        <source>Work-items of a sub-group vote on a condition.</source>
        <translation>Рабочие элементы подгруппы голосуют по условию.</translation>
    </message>
    <message>
        <source>Reductions over part of a sub-group.</source>
        <translation>Редукции по части подгруппы.</translation>
    </message>
    <message>
        <source>Work-items of a sub-group exchange values.</source>
        <translation>Рабочие элементы подгруппы обмениваются значениями.</translation>
    </message>
    <message>
        <source>Barriers that hold back less of a work-group.</source>
        <translation>Барьеры, меньше задерживающие рабочую группу.</translation>
    </message>
    <message>
        <source>A kernel can choose its sub-group size.</source>
        <translation>Ядро может выбрать размер подгруппы.</translation>
    </message>
    <message>
        <source>A sub-group moves a block of memory at once.</source>
        <translation>Подгруппа переносит блок памяти за раз.</translation>
    </message>
    <message>
        <source>Multiplies small matrices in hardware.</source>
        <translation>Аппаратное умножение малых матриц.</translation>
    </message>
    <message>
        <source>A built-in sigmoid function.</source>
        <translation>Встроенная функция сигмоиды.</translation>
    </message>
    <message>
        <source>Kernels can use assert.</source>
        <translation>Ядра могут использовать assert.</translation>
    </message>
    <message>
        <source>All work-groups of a launch can run at the same time.</source>
        <translation>Все рабочие группы запуска могут работать одновременно.</translation>
    </message>
    <message>
        <source>Converts between float and bfloat16.</source>
        <translation>Преобразования между float и bfloat16.</translation>
    </message>
    <message>
        <source>Memory is passed to kernels as plain pointers.</source>
        <translation>Память передаётся ядрам обычными указателями.</translation>
    </message>
    <message>
        <source>Splits a device into sub-devices.</source>
        <translation>Делит устройство на подустройства.</translation>
    </message>
    <message>
        <source>Moves buffers between devices.</source>
        <translation>Переносит буферы между устройствами.</translation>
    </message>
    <message>
        <source>Buffers and images that cannot be changed.</source>
        <translation>Неизменяемые буферы и изображения.</translation>
    </message>
    <message>
        <source>Reports more about the hardware.</source>
        <translation>Сообщает больше сведений об оборудовании.</translation>
    </message>
    <message>
        <source>Build options such as -cl-nv-verbose.</source>
        <translation>Опции сборки, например -cl-nv-verbose.</translation>
    </message>
    <message>
        <source>More control over where a buffer is placed.</source>
        <translation>Больше контроля над размещением буфера.</translation>
    </message>
    <message>
        <source>A private extension of %1&apos;s driver.</source>
        <translation>Закрытое расширение драйвера %1.</translation>
    </message>
    <message>
        <source>Only the used part of a buffer is moved.</source>
        <translation>Переносится только занятая часть буфера.</translation>
    </message>
    <message>
        <source>Kernels can call printf.</source>
        <translation>Ядра могут вызывать printf.</translation>
    </message>
    <message>
        <source>Vectors of three elements.</source>
        <translation>Векторы из трёх элементов.</translation>
    </message>
    <message>
        <source>Builds for devices that are not installed.</source>
        <translation>Сборка для неустановленных устройств.</translation>
    </message>
    <message>
        <source>Programs can be written in assembly.</source>
        <translation>Программы можно писать на ассемблере.</translation>
    </message>
    <message>
        <source>Callbacks for every state of an event.</source>
        <translation>Обратные вызовы для каждого состояния события.</translation>
    </message>
    <message>
        <source>Hardware that finds motion between video frames.</source>
        <translation>Аппаратный поиск движения между кадрами видео.</translation>
    </message>
    <message>
        <source>The hardware that a queue can be tied to.</source>
        <translation>Аппаратные блоки, к которым можно привязать очередь.</translation>
    </message>
    <message>
        <source>The driver gives advice on performance.</source>
        <translation>Драйвер даёт советы по производительности.</translation>
    </message>
    <message>
        <source>Kernels can run on the calling thread.</source>
        <translation>Ядра могут выполняться в вызывающем потоке.</translation>
    </message>
    <message>
        <source>Pipes between the host and kernels.</source>
        <translation>Каналы между хостом и ядрами.</translation>
    </message>
    <message>
        <source>A kernel can ask which core it runs on.</source>
        <translation>Ядро может узнать, на каком блоке оно работает.</translation>
    </message>
    <message>
        <source>Ways to tune how work is handed to the cores.</source>
        <translation>Способы управлять распределением работы по блокам.</translation>
    </message>
    <message>
        <source>Memory that the host cannot read.</source>
        <translation>Память, недоступная хосту для чтения.</translation>
    </message>
    <message>
        <source>Ready-made operations for neural networks.</source>
        <translation>Готовые операции для нейронных сетей.</translation>
    </message>
    <message>
        <source>Product ID</source>
        <translation>ID продукта</translation>
    </message>
    <message>
        <source>Tells which product this is.</source>
        <translation>Указывает, что это за продукт.</translation>
    </message>
    <message>
        <source>Architecture version</source>
        <translation>Версия архитектуры</translation>
    </message>
    <message>
        <source>The hardware&apos;s generation, which decides its instructions.</source>
        <translation>Поколение оборудования, определяющее набор инструкций.</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Слайсы</translation>
    </message>
    <message>
        <source>One factor of how much work runs at once.</source>
        <translation>Один из множителей объёма одновременной работы.</translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translation>Подслайсов в слайсе</translation>
    </message>
    <message>
        <source>EUs in a sub-slice</source>
        <translation>EU в подслайсе</translation>
    </message>
    <message>
        <source>Threads in an EU</source>
        <translation>Потоков в EU</translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translation>Специальные инструкции</translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translation>Размеры подгрупп</translation>
    </message>
    <message>
        <source>What intel_reqd_sub_group_size may ask for.</source>
        <translation>Что можно указать в intel_reqd_sub_group_size.</translation>
    </message>
    <message>
        <source>Host USM</source>
        <translation>USM хоста</translation>
    </message>
    <message>
        <source>How kernels may use memory from %1.</source>
        <translation>Как ядра могут использовать память из %1.</translation>
    </message>
    <message>
        <source>Device USM</source>
        <translation>USM устройства</translation>
    </message>
    <message>
        <source>Shared USM, one device</source>
        <translation>Общая USM, одно устройство</translation>
    </message>
    <message>
        <source>Shared USM, across devices</source>
        <translation>Общая USM, между устройствами</translation>
    </message>
    <message>
        <source>System USM</source>
        <translation>Системная USM</translation>
    </message>
    <message>
        <source>Queue families</source>
        <translation>Семейства очередей</translation>
    </message>
    <message>
        <source>Width of planar YUV images</source>
        <translation>Ширина планарных YUV-изображений</translation>
    </message>
    <message>
        <source>The most pixels along this side of %1.</source>
        <translation>Наибольшее число пикселей по этой стороне %1.</translation>
    </message>
    <message>
        <source>Height of planar YUV images</source>
        <translation>Высота планарных YUV-изображений</translation>
    </message>
    <message>
        <source>Number of API combinations</source>
        <translation>Число сочетаний API</translation>
    </message>
    <message>
        <source>API combinations</source>
        <translation>Сочетания API</translation>
    </message>
    <message>
        <source>Motion estimation version</source>
        <translation>Версия оценки движения</translation>
    </message>
    <message>
        <source>AVC motion estimation version</source>
        <translation>Версия оценки движения AVC</translation>
    </message>
    <message>
        <source>Samplers with AVC</source>
        <translation>Сэмплеры с AVC</translation>
    </message>
    <message>
        <source>Whether this works in a kernel that estimates motion.</source>
        <translation>Работает ли это в ядре, оценивающем движение.</translation>
    </message>
    <message>
        <source>Pre-emption with AVC</source>
        <translation>Вытеснение с AVC</translation>
    </message>
    <message>
        <source>Temperature in °C</source>
        <translation>Температура, °C</translation>
    </message>
    <message>
        <source>How hot the chip was when it was asked.</source>
        <translation>Температура кристалла в момент запроса.</translation>
    </message>
    <message>
        <source>Core IDs</source>
        <translation>Номера блоков</translation>
    </message>
    <message>
        <source>The numbers that arm_get_core_id can return.</source>
        <translation>Номера, которые может вернуть arm_get_core_id.</translation>
    </message>
    <message>
        <source>Job slots</source>
        <translation>Слоты заданий</translation>
    </message>
    <message>
        <source>How far host and kernels can share pointers.</source>
        <translation>В какой мере хост и ядра могут пользоваться общими указателями.</translation>
    </message>
    <message>
        <source>Scheduling controls</source>
        <translation>Управление планированием</translation>
    </message>
    <message>
        <source>Register allocations</source>
        <translation>Выделение регистров</translation>
    </message>
    <message>
        <source>The register counts that a build may ask for.</source>
        <translation>Число регистров, которое можно задать при сборке.</translation>
    </message>
    <message>
        <source>Warps in a compute unit</source>
        <translation>Варпов в вычислительном блоке</translation>
    </message>
    <message>
        <source>Termination</source>
        <translation>Прерывание</translation>
    </message>
    <message>
        <source>Padding of external memory</source>
        <translation>Запас внешней памяти</translation>
    </message>
    <message>
        <source>Leave this much after host memory that backs a buffer.</source>
        <translation>Такой запас нужен после памяти хоста, отданной под буфер.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Размер страницы</translation>
    </message>
    <message>
        <source>Align host memory that backs a buffer to this.</source>
        <translation>Так нужно выравнивать память хоста, отданную под буфер.</translation>
    </message>
    <message>
        <source>Room for all buffers and images together.</source>
        <translation>Место для всех буферов и изображений вместе.</translation>
    </message>
    <message>
        <source>Larger data must be split over several buffers.</source>
        <translation>Данные большего размера нужно делить на несколько буферов.</translation>
    </message>
    <message>
        <source>Room for the local variables and arguments of one work-group.</source>
        <translation>Место для переменных и аргументов local одной рабочей группы.</translation>
    </message>
    <message>
        <source>With CL_GLOBAL, copying to local memory rarely pays.</source>
        <translation>При CL_GLOBAL копирование в локальную память редко окупается.</translation>
    </message>
    <message>
        <source>Limits a buffer that is passed as constant.</source>
        <translation>Предел буфера, передаваемого как constant.</translation>
    </message>
    <message>
        <source>How many %1 arguments one kernel may have.</source>
        <translation>Сколько аргументов %1 может быть у одного ядра.</translation>
    </message>
    <message>
        <source>Which accesses to global memory are cached.</source>
        <translation>Какие обращения к глобальной памяти кэшируются.</translation>
    </message>
    <message>
        <source>Data that fits here is cheap to read again.</source>
        <translation>Данные, которые сюда помещаются, быстро читаются повторно.</translation>
    </message>
    <message>
        <source>Memory is fetched in pieces of this size.</source>
        <translation>Память читается блоками такого размера.</translation>
    </message>
    <message>
        <source>If so, mapping a buffer can avoid a copy.</source>
        <translation>Если да, отображение буфера может обойтись без копирования.</translation>
    </message>
    <message>
        <source>Whether memory repairs flipped bits (ECC).</source>
        <translation>Исправляет ли память искажённые биты (ECC).</translation>
    </message>
    <message>
        <source>The width of global pointers and size_t in kernels.</source>
        <translation>Разрядность глобальных указателей и size_t в ядрах.</translation>
    </message>
    <message>
        <source>If it differs from the host&apos;s order, swap the bytes.</source>
        <translation>Если порядок не как у хоста, байты нужно переставлять.</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this.</source>
        <translation>Начало подбуфера должно быть кратно этому значению.</translation>
    </message>
    <message>
        <source>An alignment that suits every built-in type.</source>
        <translation>Выравнивание, подходящее любому встроенному типу.</translation>
    </message>
    <message>
        <source>Limits one global variable outside a function.</source>
        <translation>Предел одной переменной global вне функций.</translation>
    </message>
    <message>
        <source>More is allowed, but may be slower.</source>
        <translation>Больше можно, но может быть медленнее.</translation>
    </message>
    <message>
        <source>The memory orders and scopes that %1 accepts.</source>
        <translation>Режимы упорядочения памяти и области действия, допустимые в %1.</translation>
    </message>
    <message>
        <source>The fastest alignment; 0 means the type&apos;s own size.</source>
        <translation>Самое быстрое выравнивание; 0 означает размер самого типа.</translation>
    </message>
    <message>
        <source>Types of SVM</source>
        <translation>Типы SVM</translation>
    </message>
    <message>
        <source>Atomic counters</source>
        <translation>Атомарные счётчики</translation>
    </message>
    <message>
        <source>The most that one kernel can use.</source>
        <translation>Наибольшее число в одном ядре.</translation>
    </message>
    <message>
        <source>The most layers in a 1D or 2D image array.</source>
        <translation>Наибольшее число слоёв в массиве 1D- или 2D-изображений.</translation>
    </message>
    <message>
        <source>Required when a 2D image is made from a buffer.</source>
        <translation>Требуется при создании 2D-изображения из буфера.</translation>
    </message>
    <message>
        <source>%1, major</source>
        <translation>%1, старший номер</translation>
    </message>
    <message>
        <source>%1, minor</source>
        <translation>%1, младший номер</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Размер варпа</translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translation>Регистров на рабочую группу</translation>
    </message>
    <message>
        <source>A kernel that needs many registers gets smaller work-groups.</source>
        <translation>Чем больше регистров нужно ядру, тем меньше рабочая группа.</translation>
    </message>
    <message>
        <source>Copies beside kernels</source>
        <translation>Копирование параллельно с ядрами</translation>
    </message>
    <message>
        <source>Whether data can be copied while a kernel runs.</source>
        <translation>Можно ли копировать данные во время работы ядра.</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>Блоки копирования</translation>
    </message>
    <message>
        <source>How many of these can work at the same time.</source>
        <translation>Сколько их может работать одновременно.</translation>
    </message>
    <message>
        <source>Watchdog on kernels</source>
        <translation>Сторожевой таймер ядер</translation>
    </message>
    <message>
        <source>If so, a kernel that runs for seconds is killed.</source>
        <translation>Если да, ядро, работающее несколько секунд, прерывается.</translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translation>Интегрированная память</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>Домен PCI</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>Шина PCI</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>Слот PCI</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>Название платы</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>Размер wavefront</translation>
    </message>
    <message>
        <source>SIMDs in a compute unit</source>
        <translation>SIMD в вычислительном блоке</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translation>Ширина SIMD</translation>
    </message>
    <message>
        <source>SIMD instruction width</source>
        <translation>Ширина инструкции SIMD</translation>
    </message>
    <message>
        <source>Preferred work-group</source>
        <translation>Предпочт. размер рабочей группы</translation>
    </message>
    <message>
        <source>Free memory in KiB</source>
        <translation>Свободная память, КиБ</translation>
    </message>
    <message>
        <source>The free total, then the largest free block.</source>
        <translation>Всего свободно, затем наибольший свободный блок.</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>Каналы памяти</translation>
    </message>
    <message>
        <source>Accesses that meet in one bank or channel take turns.</source>
        <translation>Обращения к одному банку или каналу идут по очереди.</translation>
    </message>
    <message>
        <source>Banks in a channel</source>
        <translation>Банков в канале</translation>
    </message>
    <message>
        <source>Bank width</source>
        <translation>Ширина банка</translation>
    </message>
    <message>
        <source>Local memory of a compute unit</source>
        <translation>Локальная память вычислительного блока</translation>
    </message>
    <message>
        <source>Shared by the work-groups that run there together.</source>
        <translation>Делится между одновременно работающими там рабочими группами.</translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translation>Банки локальной памяти</translation>
    </message>
    <message>
        <source>Preferred constant buffer</source>
        <translation>Предпочт. константный буфер</translation>
    </message>
    <message>
        <source>Asynchronous queues</source>
        <translation>Асинхронные очереди</translation>
    </message>
    <message>
        <source>Real-time queues</source>
        <translation>Очереди реального времени</translation>
    </message>
    <message>
        <source>How many can be reserved for urgent work.</source>
        <translation>Сколько можно выделить для срочной работы.</translation>
    </message>
    <message>
        <source>Real-time compute units</source>
        <translation>Вычислительные блоки реального времени</translation>
    </message>
    <message>
        <source>Thread trace</source>
        <translation>Трассировка потоков</translation>
    </message>
    <message>
        <source>Whether profilers can follow single instructions.</source>
        <translation>Могут ли профилировщики отслеживать отдельные инструкции.</translation>
    </message>
    <message>
        <source>Timer offset in ns</source>
        <translation>Смещение таймера, нс</translation>
    </message>
    <message>
        <source>Add it to an event&apos;s time to get the time since 1970.</source>
        <translation>Прибавьте к времени события, чтобы получить время с 1970 года.</translation>
    </message>
    <message>
        <source>Peers for copies</source>
        <translation>Устройств для прямого копирования</translation>
    </message>
    <message>
        <source>How many devices it works with without the host&apos;s help.</source>
        <translation>Со сколькими устройствами оно работает без участия хоста.</translation>
    </message>
    <message>
        <source>The step of clGetHostTimer; 0 if there is none.</source>
        <translation>Шаг clGetHostTimer; 0, если таймера нет.</translation>
    </message>
    <message>
        <source>The loader finds the vendor&apos;s functions by this ending.</source>
        <translation>По этому суффиксу загрузчик находит функции производителя.</translation>
    </message>
    <message>
        <source>Can be unloaded</source>
        <translation>Можно выгрузить</translation>
    </message>
    <message>
        <source>Whether the loader may unload the driver.</source>
        <translation>Может ли загрузчик выгрузить драйвер.</translation>
    </message>
    <message>
        <source>Metadata keys</source>
        <translation>Ключи метаданных</translation>
    </message>
    <message>
        <source>How many keys can attach your data to objects.</source>
        <translation>Число ключей для привязки своих данных к объектам.</translation>
    </message>
    <message>
        <source>Command buffers</source>
        <translation>Буферы команд</translation>
    </message>
    <message>
        <source>What a recorded sequence of commands may do.</source>
        <translation>Что может делать записанная последовательность команд.</translation>
    </message>
    <message>
        <source>Memory import</source>
        <translation>Импорт памяти</translation>
    </message>
    <message>
        <source>The handles that it takes from APIs such as Vulkan.</source>
        <translation>Дескрипторы, принимаемые от Vulkan и других API.</translation>
    </message>
    <message>
        <source>Semaphore types</source>
        <translation>Типы семафоров</translation>
    </message>
    <message>
        <source>The semaphores that queues can signal and wait for.</source>
        <translation>Семафоры, которые очереди могут взводить и ожидать.</translation>
    </message>
    <message>
        <source>Semaphore import</source>
        <translation>Импорт семафоров</translation>
    </message>
    <message>
        <source>Semaphore export</source>
        <translation>Экспорт семафоров</translation>
    </message>
    <message>
        <source>The handles that it gives to APIs such as Vulkan.</source>
        <translation>Дескрипторы, передаваемые в Vulkan и другие API.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Совместный доступ</translation>
    </message>
    <message>
        <source>Vendor-specific</source>
        <translation>Особенности производителя</translation>
    </message>
    <message>
        <source>Whether such a queue can time commands or reorder them.</source>
        <translation>Может ли такая очередь замерять или переставлять команды.</translation>
    </message>
    <message>
        <source>Shorter times cannot be measured.</source>
        <translation>Более короткое время измерить нельзя.</translation>
    </message>
    <message>
        <source>Whether you should synchronise with graphics APIs yourself.</source>
        <translation>Нужно ли вручную синхронизироваться с графическими API.</translation>
    </message>
    <message>
        <source>Limits the work that kernels can have enqueued at once.</source>
        <translation>Предел работы, одновременно поставленной ядрами в очередь.</translation>
    </message>
    <message>
        <source>The most that one context can have.</source>
        <translation>Наибольшее число в одном контексте.</translation>
    </message>
    <message>
        <source>How many one work-item may hold at once.</source>
        <translation>Сколько может одновременно держать один рабочий элемент.</translation>
    </message>
    <message>
        <source>Limits the type that a pipe carries.</source>
        <translation>Предел размера типа, передаваемого по каналу.</translation>
    </message>
    <message>
        <source>Allowed for command buffers</source>
        <translation>Допустимо для буферов команд</translation>
    </message>
    <message>
        <source>A queue may have these when commands are recorded for it.</source>
        <translation>Допустимы у очереди, для которой записываются команды.</translation>
    </message>
    <message>
        <source>Required for command buffers</source>
        <translation>Обязательно для буферов команд</translation>
    </message>
    <message>
        <source>A queue must have these when commands are recorded for it.</source>
        <translation>Обязательны у очереди, для которой записываются команды.</translation>
    </message>
    <message>
        <source>Peers for command buffers</source>
        <translation>Устройств для общих буферов команд</translation>
    </message>
    <message>
        <source>Changes to recorded launches</source>
        <translation>Изменение записанных запусков</translation>
    </message>
    <message>
        <source>What can be changed in a launch after it is recorded.</source>
        <translation>Что можно изменить в запуске после его записи.</translation>
    </message>
    <message>
        <source>Import of linear images</source>
        <translation>Импорт линейных изображений</translation>
    </message>
    <message>
        <source>Images from these handles are read row by row.</source>
        <translation>Изображения из этих дескрипторов читаются построчно.</translation>
    </message>
    <message>
        <source>The report&apos;s value cannot be read: %1</source>
        <translation>Не удаётся прочитать значение из отчёта: %1</translation>
    </message>
    <message>
        <source>The JSON is cut short or damaged. Try the output of clinfo --raw.</source>
        <translation>JSON обрезан или повреждён. Попробуйте вывод clinfo --raw.</translation>
    </message>
    <message>
        <source>An .icd file must be readable, and hold the name of a driver&apos;s library. Correct or remove %1.</source>
        <translation>Файл .icd должен быть доступен для чтения и содержать имя библиотеки драйвера. Исправьте или удалите %1.</translation>
    </message>
    <message>
        <source>Install the driver again, or remove the entry that is left of it: %1.</source>
        <translation>Установите драйвер заново или удалите оставшуюся от него запись: %1.</translation>
    </message>
    <message>
        <source>That file is no library for this machine. Install the driver&apos;s package for this architecture, or remove %1.</source>
        <translation>Этот файл — не библиотека для данной машины. Установите пакет драйвера для этой архитектуры или удалите %1.</translation>
    </message>
    <message>
        <source>The library is no OpenCL driver, or it found no hardware or kernel module of its own. If the hardware is gone, remove %1.</source>
        <translation>Библиотека — не драйвер OpenCL, либо она не нашла своего оборудования или модуля ядра ОС. Если оборудования больше нет, удалите %1.</translation>
    </message>
    <message>
        <source>Until the driver is updated or %1 is removed, it can take down any program that lists devices.</source>
        <translation>Пока драйвер не обновлён или не удалён %1, он может вызвать сбой любой программы, которая перечисляет устройства.</translation>
    </message>
    <message>
        <source>%1 names %2, which does not exist.</source>
        <translation>%1 указывает на несуществующий путь %2.</translation>
    </message>
    <message>
        <source>Correct or unset it.</source>
        <translation>Исправьте или удалите эту переменную.</translation>
    </message>
    <message>
        <source>It hides the drivers in /etc/OpenCL/vendors that it does not name.</source>
        <translation>Она скрывает драйверы из /etc/OpenCL/vendors, которые в ней не названы.</translation>
    </message>
    <message>
        <source>This loader ignores it, so other programs do not see those drivers. Name each in an .icd file instead.</source>
        <translation>Этот загрузчик её игнорирует, поэтому другие программы не видят эти драйверы. Укажите каждый из них в файле .icd.</translation>
    </message>
    <message>
        <source>It hides every GPU of that vendor. Unset it.</source>
        <translation>Она скрывает все GPU этого производителя. Удалите её.</translation>
    </message>
    <message>
        <source>It decides which devices a program sees, or their order.</source>
        <translation>Она определяет, какие устройства видит программа и в каком порядке.</translation>
    </message>
    <message>
        <source>%1 names %2: %3. Devices: %4.</source>
        <translation>%1 указывает на %2: %3. Устройств: %4.</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Нет устройства</translation>
    </message>
    <message>
        <source>Install the board&apos;s support package with &quot;aocl install&quot;, and then run &quot;aocl initialize&quot;.</source>
        <translation>Установите пакет поддержки платы командой «aocl install», затем выполните «aocl initialize».</translation>
    </message>
    <message>
        <source>A simple kernel gave a wrong result.</source>
        <translation>Простое ядро дало неверный результат.</translation>
    </message>
    <message>
        <source>Install the loader, and see that LD_LIBRARY_PATH names no broken copy of it.</source>
        <translation>Установите загрузчик и проверьте, что LD_LIBRARY_PATH не ведёт к его повреждённой копии.</translation>
    </message>
    <message>
        <source>%1 builds and runs a kernel correctly.</source>
        <translation>%1 правильно собирает и выполняет ядро.</translation>
    </message>
    <message>
        <source>See that the driver&apos;s cache and temporary folders can be written, and that no other program holds the device. Then update the driver.</source>
        <translation>Проверьте, что кэш драйвера и временные папки доступны для записи, а устройство не занято другой программой. Затем обновите драйвер.</translation>
    </message>
    <message>
        <source>The GPU %1 has an OpenCL driver.</source>
        <translation>У GPU %1 есть драйвер OpenCL.</translation>
    </message>
    <message>
        <source>The GPU %1 is not bound to its vendor&apos;s kernel module.</source>
        <translation>GPU %1 не привязан к модулю ядра ОС от своего производителя.</translation>
    </message>
    <message>
        <source>Install and load the vendor&apos;s kernel driver, and then one of these packages: %1.</source>
        <translation>Установите и загрузите модуль ядра ОС от производителя, а затем установите один из этих пакетов: %1.</translation>
    </message>
    <message>
        <source>The GPU %1 has the kernel module %2, but no OpenCL driver offers it.</source>
        <translation>Для GPU %1 загружен модуль ядра ОС %2, но ни один драйвер OpenCL не предоставляет этот GPU.</translation>
    </message>
    <message>
        <source>Install one of these packages: %1.</source>
        <translation>Установите один из этих пакетов: %1.</translation>
    </message>
    <message>
        <source>%1 can be opened.</source>
        <translation>%1 можно открыть.</translation>
    </message>
    <message>
        <source>This user may not open %1.</source>
        <translation>У этого пользователя нет права открыть %1.</translation>
    </message>
    <message>
        <source>Join the group that owns it, and log in again: sudo usermod -aG %1 $USER</source>
        <translation>Вступите в группу-владельца и войдите заново: sudo usermod -aG %1 $USER</translation>
    </message>
    <message>
        <source>The driver reports vectors of %1 bits, but the processor has %2. Kernels may leave much of it idle.</source>
        <translation>Драйвер сообщает о векторах разрядностью %1, а у процессора — %2. Ядра могут использовать его не полностью.</translation>
    </message>
    <message>
        <source>The driver uses the processor&apos;s full vector width.</source>
        <translation>Драйвер использует полную ширину векторов процессора.</translation>
    </message>
    <message>
        <source>It compiles for &quot;%1&quot;, and so does not tune for %2.</source>
        <translation>Он компилирует для «%1» и поэтому не оптимизирует под %2.</translation>
    </message>
    <message>
        <source>This driver</source>
        <translation>Этот драйвер</translation>
    </message>
    <message>
        <source>Microarchitecture</source>
        <translation>Микроархитектура</translation>
    </message>
    <message>
        <source>Vector extensions</source>
        <translation>Векторные расширения</translation>
    </message>
    <message>
        <source>It describes the machine that compiles, not the one that runs. On a cluster, name the architecture of the compute nodes.</source>
        <translation>Он описывает машину, на которой код компилируется, а не ту, на которой он выполняется. На кластере укажите архитектуру вычислительных узлов.</translation>
    </message>
    <message>
        <source>A program built with Intel&apos;s -x flags, such as -xCORE-AVX2, refuses to start on AMD processors. Use -march where it may meet one.</source>
        <translation>Программа, собранная с флагами Intel -x, например -xCORE-AVX2, не запускается на процессорах AMD. Если они возможны, используйте -march.</translation>
    </message>
    <message>
        <source>This report has the format %1, and this cldeck reads up to %2. Update cldeck.</source>
        <translation>У этого отчёта формат %1, а этот cldeck читает форматы до %2. Обновите cldeck.</translation>
    </message>
    <message>
        <source>The report lists no platform.</source>
        <translation>В отчёте нет ни одной платформы.</translation>
    </message>
    <message>
        <source>The device computed a wrong result, so its time means nothing.</source>
        <translation>Устройство вычислило неверный результат, поэтому его время ничего не значит.</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Задержка запуска</translation>
    </message>
    <message>
        <source>Launch and wait</source>
        <translation>Запуск и ожидание</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 ГБ/с</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>Опрос драйверов…</translation>
    </message>
    <message>
        <source>There is no device to show. Kernels can still be edited.</source>
        <translation>Устройств нет, но ядра можно редактировать.</translation>
    </message>
    <message>
        <source>%1 did not finish within %2.</source>
        <translation>Программа %1 не завершилась за %2.</translation>
    </message>
    <message>
        <source>This needs %1. Install the package %2.</source>
        <translation>Для этого требуется %1. Установите пакет %2.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>Сбой %1: %2</translation>
    </message>
    <message>
        <source>%1 is from an earlier build, and cannot be removed: %2.</source>
        <translation>%1 остался от прежней сборки, и удалить его нельзя: %2.</translation>
    </message>
    <message>
        <source>%1 is compiled already, and this needs a source.</source>
        <translation>%1 уже скомпилирован, а здесь нужен исходный код.</translation>
    </message>
    <message>
        <source>These options were left out, as they are not standard: %1</source>
        <translation>Эти опции пропущены как нестандартные: %1</translation>
    </message>
    <message>
        <source>libclc lacks these functions, so their calls remain and registers are overcounted: %1</source>
        <translation>В libclc нет этих функций, поэтому их вызовы остаются, а число регистров завышено: %1</translation>
    </message>
    <message>
        <source>%1 does not know the architecture &quot;%2&quot;. If the name is right, install a newer clang.</source>
        <translation>%1 не знает архитектуру «%2». Если имя верно, установите более новый clang.</translation>
    </message>
    <message>
        <source>%1 is for another address width than %2.</source>
        <translation>Разрядность адреса у %1 не такая, как у %2.</translation>
    </message>
    <message>
        <source>No object defines the function &quot;%1&quot;.</source>
        <translation>Функция «%1» не определена ни в одном объекте.</translation>
    </message>
    <message>
        <source>The architecture of this form is 32 or 64, and not &quot;%1&quot;.</source>
        <translation>Архитектура для этого формата — 32 или 64, а не «%1».</translation>
    </message>
    <message>
        <source>CPU assembly</source>
        <translation>Ассемблер CPU</translation>
    </message>
    <message>
        <source>Do not optimise</source>
        <translation>Не оптимизировать</translation>
    </message>
    <message>
        <source>Allow a less accurate a·b + c</source>
        <translation>Разрешить менее точное a·b + c</translation>
    </message>
    <message>
        <source>Ignore the sign of zero</source>
        <translation>Не учитывать знак нуля</translation>
    </message>
    <message>
        <source>Assume no NaN or infinity</source>
        <translation>Считать, что нет NaN и бесконечностей</translation>
    </message>
    <message>
        <source>Allow arithmetic that breaks IEEE 754</source>
        <translation>Разрешить отступления от IEEE 754</translation>
    </message>
    <message>
        <source>The two above, and less accurate built-ins</source>
        <translation>Два предыдущих и менее точные функции</translation>
    </message>
    <message>
        <source>Allow denormal numbers to become zero</source>
        <translation>Разрешить обнуление денормалей</translation>
    </message>
    <message>
        <source>Read 1.0 as a float</source>
        <translation>Читать 1.0 как float</translation>
    </message>
    <message>
        <source>Round float division and sqrt correctly</source>
        <translation>Точно округлять деление и sqrt для float</translation>
    </message>
    <message>
        <source>Promise that all work-groups are of one size</source>
        <translation>Считать рабочие группы одинаковыми</translation>
    </message>
    <message>
        <source>Sub-groups need not advance independently</source>
        <translation>Не требовать независимости подгрупп</translation>
    </message>
    <message>
        <source>Add debug information</source>
        <translation>Добавить отладочную информацию</translation>
    </message>
    <message>
        <source>Hide warnings</source>
        <translation>Скрыть предупреждения</translation>
    </message>
    <message>
        <source>Treat warnings as errors</source>
        <translation>Считать предупреждения ошибками</translation>
    </message>
    <message>
        <source>The driver&apos;s default</source>
        <translation>По умолчанию для драйвера</translation>
    </message>
    <message>
        <source>That text has no define, include path or standard option that is new.</source>
        <translation>В этом тексте нет новых макросов, путей включения или стандартных опций.</translation>
    </message>
    <message>
        <source>Work-group limit</source>
        <translation>Предел группы</translation>
    </message>
    <message>
        <source>Private bytes</source>
        <translation>Приватная, байт</translation>
    </message>
    <message>
        <source>Local bytes</source>
        <translation>Локальная, байт</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Регистры</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>Скалярные регистры</translation>
    </message>
    <message>
        <source>Spilled bytes</source>
        <translation>Спиллинг, байт</translation>
    </message>
    <message>
        <source>Spilled registers</source>
        <translation>Спиллинг, регистров</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>Волн на SIMD</translation>
    </message>
    <message>
        <source>Vector width</source>
        <translation>Ширина вектора</translation>
    </message>
    <message>
        <source>The number of dimensions of the launch.</source>
        <translation>Число измерений запуска.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch, along one dimension.</source>
        <translation>Индекс этого рабочего элемента во всём запуске по одному измерению.</translation>
    </message>
    <message>
        <source>The number of work-items along one dimension.</source>
        <translation>Число рабочих элементов по одному измерению.</translation>
    </message>
    <message>
        <source>The index of the launch&apos;s first work-item, along one dimension.</source>
        <translation>Индекс первого рабочего элемента запуска по одному измерению.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its work-group, along one dimension.</source>
        <translation>Индекс этого рабочего элемента в его рабочей группе по одному измерению.</translation>
    </message>
    <message>
        <source>The size of this work-group along one dimension.</source>
        <translation>Размер этой рабочей группы по одному измерению.</translation>
    </message>
    <message>
        <source>The work-group size that was asked for; a group at the edge may be smaller.</source>
        <translation>Запрошенный размер рабочей группы; крайняя группа может быть меньше.</translation>
    </message>
    <message>
        <source>This work-group&apos;s index along one dimension.</source>
        <translation>Индекс этой рабочей группы по одному измерению.</translation>
    </message>
    <message>
        <source>The number of work-groups along one dimension.</source>
        <translation>Число рабочих групп по одному измерению.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index, with all dimensions flattened into one.</source>
        <translation>Индекс этого рабочего элемента, если свести все измерения в одно.</translation>
    </message>
    <message>
        <source>The number of work-items in this sub-group, or in the largest.</source>
        <translation>Число рабочих элементов в этой или в наибольшей подгруппе.</translation>
    </message>
    <message>
        <source>The number of sub-groups in a work-group.</source>
        <translation>Число подгрупп в рабочей группе.</translation>
    </message>
    <message>
        <source>The index of this sub-group, or of this work-item in it.</source>
        <translation>Индекс этой подгруппы или этого рабочего элемента в ней.</translation>
    </message>
    <message>
        <source>Waits for every work-item of the group, all of which must reach it, and orders their memory accesses.</source>
        <translation>Ждёт все рабочие элементы группы (дойти до него должен каждый) и упорядочивает их обращения к памяти.</translation>
    </message>
    <message>
        <source>Orders this work-item&apos;s memory accesses, and waits for nobody.</source>
        <translation>Упорядочивает обращения этого рабочего элемента к памяти, никого не ожидая.</translation>
    </message>
    <message>
        <source>Starts a copy between global and local memory. The whole work-group must call it.</source>
        <translation>Начинает копирование между глобальной и локальной памятью. Вызвать должна вся рабочая группа.</translation>
    </message>
    <message>
        <source>Waits for asynchronous copies to end.</source>
        <translation>Ждёт завершения асинхронных копирований.</translation>
    </message>
    <message>
        <source>Hints that global memory will be read soon.</source>
        <translation>Подсказывает, что глобальная память скоро будет прочитана.</translation>
    </message>
    <message>
        <source>Converts the value. _sat clamps it to the type&apos;s range, and _rte, _rtz, _rtp and _rtn choose the rounding.</source>
        <translation>Преобразует значение. _sat ограничивает его диапазоном типа, а _rte, _rtz, _rtp и _rtn задают округление.</translation>
    </message>
    <message>
        <source>The same bits, read as another type of the same size.</source>
        <translation>Те же биты, прочитанные как другой тип того же размера.</translation>
    </message>
    <message>
        <source>Loads halves as floats. The offset counts vectors.</source>
        <translation>Загружает значения half как float. Смещение считается в векторах.</translation>
    </message>
    <message>
        <source>Stores floats as halves. The offset counts vectors.</source>
        <translation>Сохраняет значения float как half. Смещение считается в векторах.</translation>
    </message>
    <message>
        <source>Loads a vector from an array of scalars. The offset counts vectors.</source>
        <translation>Загружает вектор из массива скаляров. Смещение считается в векторах.</translation>
    </message>
    <message>
        <source>Stores a vector into an array of scalars. The offset counts vectors.</source>
        <translation>Сохраняет вектор в массив скаляров. Смещение считается в векторах.</translation>
    </message>
    <message>
        <source>Makes a vector of the components that the mask names.</source>
        <translation>Составляет вектор из компонент, указанных маской.</translation>
    </message>
    <message>
        <source>Prints formatted text on the host. %v4f prints a vector.</source>
        <translation>Выводит форматированный текст на хосте. %v4f выводит вектор.</translation>
    </message>
    <message>
        <source>Reads a pixel, through the sampler if there is one.</source>
        <translation>Читает пиксель, через сэмплер, если он задан.</translation>
    </message>
    <message>
        <source>Writes a pixel, converted to the image&apos;s format.</source>
        <translation>Записывает пиксель, преобразуя его в формат изображения.</translation>
    </message>
    <message>
        <source>The image&apos;s channel order or channel type, as a CLK_ constant.</source>
        <translation>Порядок или тип каналов изображения в виде константы CLK_.</translation>
    </message>
    <message>
        <source>One of the image&apos;s sizes.</source>
        <translation>Один из размеров изображения.</translation>
    </message>
    <message>
        <source>Atomically stores the new value if the old one equals the given one. Returns the old value.</source>
        <translation>Атомарно записывает новое значение, если старое равно заданному. Возвращает старое.</translation>
    </message>
    <message>
        <source>Atomically stores the new value if the old one is as expected, and says whether it did.</source>
        <translation>Атомарно записывает новое значение, если старое совпало с ожидаемым, и сообщает, удалось ли это.</translation>
    </message>
    <message>
        <source>Reads or writes a value in one indivisible step.</source>
        <translation>Читает или записывает значение за один неделимый шаг.</translation>
    </message>
    <message>
        <source>Gives an atomic object its first value. This is not atomic itself.</source>
        <translation>Задаёт атомарному объекту начальное значение. Сама операция не атомарна.</translation>
    </message>
    <message>
        <source>Changes a value in memory in one indivisible step, and returns the old value.</source>
        <translation>Изменяет значение в памяти за один неделимый шаг и возвращает старое.</translation>
    </message>
    <message>
        <source>Moves one packet through a pipe. Returns 0 if it could.</source>
        <translation>Передаёт один пакет через канал. При успехе возвращает 0.</translation>
    </message>
    <message>
        <source>Whether a reservation or an event is valid.</source>
        <translation>Действительны ли резервирование или событие.</translation>
    </message>
    <message>
        <source>The device&apos;s own queue, for enqueue_kernel.</source>
        <translation>Собственная очередь устройства для enqueue_kernel.</translation>
    </message>
    <message>
        <source>Describes the sizes of a launch from the device.</source>
        <translation>Описывает размеры запуска с устройства.</translation>
    </message>
    <message>
        <source>Works with the events of commands that the device enqueues.</source>
        <translation>Работает с событиями команд, которые ставит в очередь устройство.</translation>
    </message>
    <message>
        <source>The fence flag for the memory that a generic pointer points into.</source>
        <translation>Флаг барьера для памяти, на которую указывает обобщённый указатель.</translation>
    </message>
    <message>
        <source>Whether the condition holds for all work-items of the group, or for any.</source>
        <translation>Выполнено ли условие для всех рабочих элементов группы или хотя бы для одного.</translation>
    </message>
    <message>
        <source>Gives one work-item&apos;s value to the whole group.</source>
        <translation>Передаёт значение одного рабочего элемента всей группе.</translation>
    </message>
    <message>
        <source>Combines the values of all work-items of the group.</source>
        <translation>Сводит значения всех рабочих элементов группы.</translation>
    </message>
    <message>
        <source>Combines the values of the work-items before this one, and its own if inclusive.</source>
        <translation>Сводит значения предшествующих рабочих элементов, а в варианте inclusive — и своё.</translation>
    </message>
    <message>
        <source>An operation that the work-items of a sub-group do together.</source>
        <translation>Операция, которую рабочие элементы подгруппы выполняют совместно.</translation>
    </message>
    <message>
        <source>The device&apos;s own quick form of this function, with whatever accuracy it has.</source>
        <translation>Быстрый аппаратный вариант функции; точность зависит от устройства.</translation>
    </message>
    <message>
        <source>A quick form of this function on floats, with about 10 bits of accuracy.</source>
        <translation>Быстрый вариант функции для float с точностью около 10 бит.</translation>
    </message>
    <message>
        <source>The sine, cosine or tangent of an angle in radians.</source>
        <translation>Синус, косинус или тангенс угла в радианах.</translation>
    </message>
    <message>
        <source>The sine, cosine or tangent of π·x.</source>
        <translation>Синус, косинус или тангенс π·x.</translation>
    </message>
    <message>
        <source>Returns the sine, and stores the cosine.</source>
        <translation>Возвращает синус и сохраняет косинус.</translation>
    </message>
    <message>
        <source>The angle, in radians, that has this sine, cosine or tangent.</source>
        <translation>Угол в радианах с таким синусом, косинусом или тангенсом.</translation>
    </message>
    <message>
        <source>The inverse trigonometric function, divided by π.</source>
        <translation>Обратная тригонометрическая функция, делённая на π.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from −π to π. y comes first.</source>
        <translation>Угол точки (x, y) от −π до π. Первым идёт y.</translation>
    </message>
    <message>
        <source>A hyperbolic function, or its inverse.</source>
        <translation>Гиперболическая функция или обратная к ней.</translation>
    </message>
    <message>
        <source>e, 2 or 10 to the power x.</source>
        <translation>e, 2 или 10 в степени x.</translation>
    </message>
    <message>
        <source>exp(x) − 1 or log(1 + x), accurate near zero.</source>
        <translation>exp(x) − 1 или log(1 + x), точно и вблизи нуля.</translation>
    </message>
    <message>
        <source>The logarithm to the base e, 2 or 10.</source>
        <translation>Логарифм по основанию e, 2 или 10.</translation>
    </message>
    <message>
        <source>x to the power y. pown takes a whole y, and powr no negative x.</source>
        <translation>x в степени y. У pown целый y, у powr неотрицательный x.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Квадратный корень.</translation>
    </message>
    <message>
        <source>One over the square root.</source>
        <translation>Величина, обратная квадратному корню.</translation>
    </message>
    <message>
        <source>The cube root, or the n-th root.</source>
        <translation>Кубический корень или корень степени n.</translation>
    </message>
    <message>
        <source>sqrt(x² + y²), without overflow on the way.</source>
        <translation>sqrt(x² + y²) без промежуточного переполнения.</translation>
    </message>
    <message>
        <source>The error function, or one minus it.</source>
        <translation>Функция ошибок или её дополнение до единицы.</translation>
    </message>
    <message>
        <source>The gamma function, or the logarithm of its magnitude.</source>
        <translation>Гамма-функция или логарифм её модуля.</translation>
    </message>
    <message>
        <source>Rounds down, up or towards zero, to a whole number.</source>
        <translation>Округляет до целого вниз, вверх или к нулю.</translation>
    </message>
    <message>
        <source>The nearest whole number. A tie goes away from zero with round, and to the even one with rint.</source>
        <translation>Ближайшее целое. Половину round округляет от нуля, а rint — к чётному.</translation>
    </message>
    <message>
        <source>Returns the fraction, and stores the whole part. fract rounds that down, and modf towards zero.</source>
        <translation>Возвращает дробную часть и сохраняет целую. fract округляет её вниз, modf — к нулю.</translation>
    </message>
    <message>
        <source>What is left of x / y. fmod truncates the quotient, and the others round it.</source>
        <translation>Остаток от x / y. fmod усекает частное, остальные округляют.</translation>
    </message>
    <message>
        <source>Takes the binary exponent out of a number.</source>
        <translation>Извлекает из числа двоичный порядок.</translation>
    </message>
    <message>
        <source>x times 2 to the power n.</source>
        <translation>x, умноженное на 2 в степени n.</translation>
    </message>
    <message>
        <source>The absolute value. abs is for integers, and returns an unsigned one.</source>
        <translation>Модуль числа. abs — для целых и возвращает беззнаковое.</translation>
    </message>
    <message>
        <source>|x − y|, without overflow.</source>
        <translation>|x − y| без переполнения.</translation>
    </message>
    <message>
        <source>x − y if that is positive, or else 0.</source>
        <translation>x − y, если это положительно, иначе 0.</translation>
    </message>
    <message>
        <source>The smaller or the larger of two numbers. A NaN is ignored.</source>
        <translation>Меньшее или большее из двух чисел. NaN не учитывается.</translation>
    </message>
    <message>
        <source>The smaller or the larger of two numbers, neither of which may be NaN.</source>
        <translation>Меньшее или большее из двух чисел; ни одно не должно быть NaN.</translation>
    </message>
    <message>
        <source>Whichever has the smaller or the larger magnitude.</source>
        <translation>Число с меньшим или большим модулем.</translation>
    </message>
    <message>
        <source>Limits x to a range.</source>
        <translation>Ограничивает x диапазоном.</translation>
    </message>
    <message>
        <source>a·b + c, rounded once. It is slow where the device has no such instruction.</source>
        <translation>a·b + c с одним округлением. Медленно, если у устройства нет такой инструкции.</translation>
    </message>
    <message>
        <source>a·b + c, as quickly as the device can, and perhaps less accurately.</source>
        <translation>a·b + c самым быстрым для устройства способом, возможно, менее точно.</translation>
    </message>
    <message>
        <source>The magnitude of x with the sign of y.</source>
        <translation>Модуль x со знаком y.</translation>
    </message>
    <message>
        <source>The sign: as −1, 0 or 1, or as whether its bit is set.</source>
        <translation>Знак: как −1, 0 или 1 либо как состояние знакового бита.</translation>
    </message>
    <message>
        <source>A quiet NaN that carries the given bits.</source>
        <translation>Тихий NaN с заданными битами.</translation>
    </message>
    <message>
        <source>The next representable number after x, towards y.</source>
        <translation>Следующее за x представимое число в сторону y.</translation>
    </message>
    <message>
        <source>Converts an angle between radians and degrees.</source>
        <translation>Переводит угол между радианами и градусами.</translation>
    </message>
    <message>
        <source>x + (y − x)·a, for a from 0 to 1.</source>
        <translation>x + (y − x)·a при a от 0 до 1.</translation>
    </message>
    <message>
        <source>0 if x is below the edge, or else 1. The edge comes first.</source>
        <translation>0, если x меньше порога, иначе 1. Первым идёт порог.</translation>
    </message>
    <message>
        <source>Rises smoothly from 0 to 1 as x goes from one edge to the other.</source>
        <translation>Плавно растёт от 0 до 1, пока x идёт от одного порога к другому.</translation>
    </message>
    <message>
        <source>The dot product of two vectors.</source>
        <translation>Скалярное произведение двух векторов.</translation>
    </message>
    <message>
        <source>The cross product of two vectors.</source>
        <translation>Векторное произведение двух векторов.</translation>
    </message>
    <message>
        <source>The length of a vector, or of the difference of two.</source>
        <translation>Длина вектора или разности двух векторов.</translation>
    </message>
    <message>
        <source>The vector of length 1 in the same direction.</source>
        <translation>Вектор единичной длины того же направления.</translation>
    </message>
    <message>
        <source>Integer arithmetic that stops at the type&apos;s limits instead of wrapping.</source>
        <translation>Целочисленная арифметика с насыщением вместо переполнения.</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded down or up, without overflow.</source>
        <translation>Среднее двух целых с округлением вниз или вверх, без переполнения.</translation>
    </message>
    <message>
        <source>The upper half of a product; mad_hi adds c to it.</source>
        <translation>Старшая половина произведения; mad_hi прибавляет к ней c.</translation>
    </message>
    <message>
        <source>A quick product of integers that fit in 24 bits; mad24 adds c to it.</source>
        <translation>Быстрое произведение целых, умещающихся в 24 бита; mad24 прибавляет к нему c.</translation>
    </message>
    <message>
        <source>The number of leading or trailing zero bits.</source>
        <translation>Число старших или младших нулевых битов.</translation>
    </message>
    <message>
        <source>The number of bits that are set.</source>
        <translation>Число установленных битов.</translation>
    </message>
    <message>
        <source>Rotates the bits to the left.</source>
        <translation>Циклически сдвигает биты влево.</translation>
    </message>
    <message>
        <source>Joins a high half and a low half into one wider integer.</source>
        <translation>Соединяет старшую и младшую половины в одно более широкое целое.</translation>
    </message>
    <message>
        <source>b where c is true, or else a. In a vector, the top bit of c decides.</source>
        <translation>b, где c истинно, иначе a. В векторе решает старший бит c.</translation>
    </message>
    <message>
        <source>Takes each bit from b where c has it set, or else from a.</source>
        <translation>Берёт каждый бит из b, если он установлен в c, иначе из a.</translation>
    </message>
    <message>
        <source>Whether the top bit is set in any component, or in all.</source>
        <translation>Установлен ли старший бит хотя бы в одной компоненте или во всех.</translation>
    </message>
    <message>
        <source>Tests numbers. True is 1 for a scalar, and −1 in a vector.</source>
        <translation>Проверяет числа. Истина — это 1 для скаляра и −1 в векторе.</translation>
    </message>
    <message>
        <source>This driver&apos;s binary does not hold this form: %1.</source>
        <translation>В двоичном файле этого драйвера нет такого формата: %1.</translation>
    </message>
    <message>
        <source>The driver&apos;s final code</source>
        <translation>Итоговый код драйвера</translation>
    </message>
    <message>
        <source>The driver&apos;s LLVM IR</source>
        <translation>LLVM IR драйвера</translation>
    </message>
    <message>
        <source>The driver&apos;s SPIR-V</source>
        <translation>SPIR-V драйвера</translation>
    </message>
    <message>
        <source>The driver&apos;s binary</source>
        <translation>Двоичный код драйвера</translation>
    </message>
    <message>
        <source>Preprocessed source</source>
        <translation>После препроцессора</translation>
    </message>
    <message>
        <source>This form needs a device, and there is none.</source>
        <translation>Для этого формата нужно устройство, а его нет.</translation>
    </message>
    <message>
        <source>The driver gives no binary for this program.</source>
        <translation>Драйвер не выдаёт двоичный код этой программы.</translation>
    </message>
    <message>
        <source>The project has no configuration &quot;%1&quot;.</source>
        <translation>В проекте нет конфигурации «%1».</translation>
    </message>
    <message>
        <source>The source is not checked while you type: %1</source>
        <translation>Исходный код не проверяется по мере ввода: %1</translation>
    </message>
    <message>
        <source>Against %1: %2 added, %3 removed, %4 renumbered</source>
        <translation>База сравнения — %1. Добавлено: %2, удалено: %3, перенумеровано: %4</translation>
    </message>
    <message>
        <source>Nothing is pinned yet.</source>
        <translation>Пока ничего не закреплено.</translation>
    </message>
    <message>
        <source>There is no earlier build of this form yet.</source>
        <translation>Прежней сборки в этом формате пока нет.</translation>
    </message>
    <message>
        <source>the last build</source>
        <translation>прошлая сборка</translation>
    </message>
    <message>
        <source>The source does not compile, so nothing was saved.</source>
        <translation>Исходный код не компилируется, поэтому ничего не сохранено.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a kernel.</source>
        <translation>«%1» не может быть именем ядра.</translation>
    </message>
    <message>
        <source>The kernels&apos; names are longer than %1 characters in all.</source>
        <translation>Имена ядер в сумме длиннее %1 символов.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a call.</source>
        <translation>«%1» — не номер вызова.</translation>
    </message>
    <message>
        <source>%1 is %2, and %3 is %4.</source>
        <translation>Значение %1 — %2, а %3 — %4.</translation>
    </message>
    <message>
        <source>%1 is %2, which has been released.</source>
        <translation>Значение %1 — уже освобождённый %2.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to different contexts.</source>
        <translation>%1 и %2 принадлежат разным контекстам.</translation>
    </message>
    <message>
        <source>work_dim is %1, and must be 1, 2 or 3.</source>
        <translation>Значение work_dim — %1, а должно быть 1, 2 или 3.</translation>
    </message>
    <message>
        <source>%1 is 0.</source>
        <translation>Значение %1 — 0.</translation>
    </message>
    <message>
        <source>%1 is %2, which does not divide the global size %3.</source>
        <translation>Значение %1 — %2, а глобальный размер %3 на него не делится.</translation>
    </message>
    <message>
        <source>The launch needs %1 bytes of local memory, and CL_DEVICE_LOCAL_MEM_SIZE is %2.</source>
        <translation>Запуску нужно %1 Б локальной памяти, а CL_DEVICE_LOCAL_MEM_SIZE — %2.</translation>
    </message>
    <message>
        <source>arg_index is %1, and the number of parameters of %2 is %3.</source>
        <translation>Значение arg_index — %1, а число параметров %2 — %3.</translation>
    </message>
    <message>
        <source>arg_size is %1, and &quot;%2&quot; takes %3 bytes.</source>
        <translation>Значение arg_size — %1, а «%2» занимает %3 Б.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>«%1» не может иметь значение %2.</translation>
    </message>
    <message>
        <source>%1 is %2 and %3 is %4, but %5 ends at %6.</source>
        <translation>Значение %1 — %2, %3 — %4, но %5 заканчивается на %6.</translation>
    </message>
    <message>
        <source>%1 is %2, and must be a multiple of %3.</source>
        <translation>Значение %1 — %2, а должно быть кратно %3.</translation>
    </message>
    <message>
        <source>The device does not offer the format %1.</source>
        <translation>Устройство не поддерживает формат %1.</translation>
    </message>
    <message>
        <source>The program has no kernel %1.</source>
        <translation>В программе нет ядра %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Argument %1 of %2 is not set.</source>
        <translation>Аргумент %1 у %2 не задан.</translation>
    </message>
    <message>
        <source>%1 uses %2, whose last reference was released at call %3.</source>
        <translation>%1 использует %2, последняя ссылка на который освобождена в вызове %3.</translation>
    </message>
    <message>
        <source>%1 returned %2 at call %3.</source>
        <translation>Функция %1 вернула %2 в вызове %3.</translation>
    </message>
    <message>
        <source>%1 was accepted at call %2, and then failed on the device with %3.</source>
        <translation>Команда %1 принята в вызове %2, но завершилась на устройстве ошибкой %3.</translation>
    </message>
    <message>
        <source>%1, allocated at call %2, is never freed.</source>
        <translation>Память %1, выделенная в вызове %2, так и не освобождена.</translation>
    </message>
    <message>
        <source>%1 and %2 use %3 bytes of the same host memory. Commands on both give undefined results.</source>
        <translation>%1 и %2 занимают одни и те же %3 Б памяти хоста. Результат команд с обоими не определён.</translation>
    </message>
    <message>
        <source>%1 uses %2 while call %3 has it mapped. Unmap it first.</source>
        <translation>%1 использует %2, пока тот отображён вызовом %3. Сначала снимите отображение.</translation>
    </message>
    <message>
        <source>%1 (call %2) writes %3, and %4 (call %5) uses it. No event or queue puts them in order.</source>
        <translation>%1 (вызов %2) пишет в %3, а %4 (вызов %5) его использует. Их не упорядочивает ни событие, ни очередь.</translation>
    </message>
    <message>
        <source>%1 (call %2) may write what %4 (call %5) uses of %3. No event or queue puts them in order.</source>
        <translation>%1 (вызов %2) может писать в ту часть %3, которую использует %4 (вызов %5). Их не упорядочивает ни событие, ни очередь.</translation>
    </message>
    <message>
        <source>last %1 of %2</source>
        <translation>последние %1 из %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Ссылок</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Принадлежит</translation>
    </message>
    <message>
        <source>Released by</source>
        <translation>Освобождён вызовом</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Дескриптор</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Атрибуты</translation>
    </message>
    <message>
        <source>Show all in the list</source>
        <translation>Показать все в списке</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Платформы</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Контексты</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Очереди</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Буферы</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Программы</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Каналы (pipe)</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Опции сборки</translation>
    </message>
    <message>
        <source>The trace has no binary of this program. Record with memory contents to get one.</source>
        <translation>В трассе нет двоичного кода этой программы. Запишите её с содержимым памяти.</translation>
    </message>
    <message>
        <source>Failed call</source>
        <translation>Неудачный вызов</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Утечка</translation>
    </message>
    <message>
        <source>Use after release</source>
        <translation>Доступ после освобождения</translation>
    </message>
    <message>
        <source>Unset argument</source>
        <translation>Аргумент не задан</translation>
    </message>
    <message>
        <source>Used while mapped</source>
        <translation>Доступ при отображении</translation>
    </message>
    <message>
        <source>Overlapping host memory</source>
        <translation>Перекрытие памяти хоста</translation>
    </message>
    <message>
        <source>Missing dependency</source>
        <translation>Нет зависимости</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Отправлена</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>The trace does not say what was recorded.</source>
        <translation>В трассе не указано, что было записано.</translation>
    </message>
    <message>
        <source>There is nothing to compare with.</source>
        <translation>Сравнивать не с чем.</translation>
    </message>
    <message>
        <source>While paused</source>
        <translation>Во время паузы</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>The recorded contents of %1 do not fit its size.</source>
        <translation>Записанное содержимое %1 не соответствует его размеру.</translation>
    </message>
    <message>
        <source>The memory held the same before and after, so a kernel that does nothing would meet the expectations too.</source>
        <translation>Содержимое памяти до и после одинаково, поэтому ожидания выполнит и ядро, которое ничего не делает.</translation>
    </message>
    <message>
        <source>The trace has no build of the kernel %1.</source>
        <translation>В трассе нет сборки ядра %1.</translation>
    </message>
    <message>
        <source>The image %1 has a format that a project cannot hold.</source>
        <translation>Формат изображения %1 не поддерживается в проектах.</translation>
    </message>
    <message>
        <source>The image %1 shared its bytes with other memory. Here it has its own.</source>
        <translation>Изображение %1 делило данные с другой памятью. Здесь у него своя память.</translation>
    </message>
    <message>
        <source>Builds count from 0, and the trace has %1.</source>
        <translation>Сборки нумеруются с 0, а всего их в трассе %1.</translation>
    </message>
    <message>
        <source>The trace has no launch that was seen to end.</source>
        <translation>В трассе нет запусков, завершение которых было замечено.</translation>
    </message>
    <message>
        <source>Call %1 is no build, and no launch that the driver accepted.</source>
        <translation>Вызов %1 — не сборка и не запуск, принятый драйвером.</translation>
    </message>
    <message>
        <source>Launches count from 0, and the trace has %1.</source>
        <translation>Запуски нумеруются с 0, а всего их в трассе %1.</translation>
    </message>
    <message>
        <source>The recorded contents may be in part another command&apos;s work. %1</source>
        <translation>Записанное содержимое может отчасти быть результатом другой команды. %1</translation>
    </message>
    <message>
        <source>This launch failed on the device, so it left nothing to expect.</source>
        <translation>Этот запуск завершился на устройстве ошибкой, поэтому ожидаемого результата нет.</translation>
    </message>
    <message>
        <source>Launch %1 was %2 before, and is %3 now. The application does not run the same way twice: record all of it with data.</source>
        <translation>Запуск %1 раньше был %2, а теперь — %3. Приложение каждый раз работает по-разному: запишите его целиком с данными.</translation>
    </message>
    <message>
        <source>This project was not extracted from a trace: %1 is missing.</source>
        <translation>Этот проект не извлечён из трассы: отсутствует %1.</translation>
    </message>
    <message>
        <source>The application loaded this program as a binary, as from a cache. It runs from that binary, on the same device, and cannot be edited.</source>
        <translation>Приложение загрузило эту программу как двоичный код, например из кэша. Она выполняется из этого кода на том же устройстве, и править её нельзя.</translation>
    </message>
    <message>
        <source>The application gave no source for this program, so it runs from compiled code and cannot be edited.</source>
        <translation>Приложение не передало исходный код этой программы, поэтому она выполняется из скомпилированного кода, и править её нельзя.</translation>
    </message>
    <message>
        <source>These launches use several programs, and one has no source. Only sources can be joined in one project.</source>
        <translation>Эти запуски используют несколько программ, и у одной нет исходного кода. В один проект можно объединить только исходный код.</translation>
    </message>
    <message>
        <source>This project has no source of the application&apos;s, so there is nothing to put back.</source>
        <translation>В этом проекте нет исходного кода приложения, поэтому подставлять нечего.</translation>
    </message>
    <message>
        <source>It loaded a binary, perhaps from a cache of its own.</source>
        <translation>Приложение загрузило двоичный код, возможно, из собственного кэша.</translation>
    </message>
    <message>
        <source>Its source may have changed, or it took another path.</source>
        <translation>Возможно, его исходный код изменился или оно пошло другим путём.</translation>
    </message>
    <message>
        <source>It points to memory that OpenCL did not allocate, whose size is unknown.</source>
        <translation>Он указывает на память неизвестного размера, выделенную не через OpenCL.</translation>
    </message>
    <message>
        <source>What a pipe holds cannot be recorded.</source>
        <translation>Содержимое канала записать нельзя.</translation>
    </message>
    <message>
        <source>It is shared with a graphics interface, so the trace does not tell its size.</source>
        <translation>Он используется совместно с графическим API, поэтому его размера в трассе нет.</translation>
    </message>
    <message>
        <source>It has a pointer inside it, which would be wrong in any other process.</source>
        <translation>Он содержит указатель, который был бы неверен в любом другом процессе.</translation>
    </message>
    <message>
        <source>The trace does not describe the kernel of call %1.</source>
        <translation>В трассе нет описания ядра из вызова %1.</translation>
    </message>
    <message>
        <source>Argument %1 of %2 cannot be extracted. %3</source>
        <translation>Аргумент %1 ядра %2 извлечь нельзя. %3</translation>
    </message>
    <message>
        <source>The same program is built again</source>
        <translation>Та же программа собирается повторно</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>Соберите один раз и сохраните программу и её ядра.</translation>
    </message>
    <message>
        <source>clFinish waits for nothing that the host needs</source>
        <translation>clFinish не ждёт ничего, что нужно хосту</translation>
    </message>
    <message>
        <source>Calls of clFinish on an idle queue, or just before more commands for the same in-order queue: %1.</source>
        <translation>Вызовов clFinish для пустой очереди или прямо перед новыми командами в ту же упорядоченную очередь: %1.</translation>
    </message>
    <message>
        <source>Leave them out. An in-order queue keeps the order, and a blocking read waits by itself.</source>
        <translation>Уберите их. Упорядоченная очередь сохраняет порядок, а блокирующее чтение ждёт само.</translation>
    </message>
    <message>
        <source>Transfers block the host needlessly</source>
        <translation>Передачи без нужды блокируют хост</translation>
    </message>
    <message>
        <source>Pass CL_FALSE, and leave the host&apos;s memory alone until the next wait.</source>
        <translation>Передайте CL_FALSE и не трогайте память хоста до следующего ожидания.</translation>
    </message>
    <message>
        <source>Memory is allocated in a loop</source>
        <translation>Память выделяется в цикле</translation>
    </message>
    <message>
        <source>Allocations of %1 after one of that size had been freed: %2.</source>
        <translation>Выделений по %1 после освобождения блока того же размера: %2.</translation>
    </message>
    <message>
        <source>Allocate once and reuse it. Most drivers also pay at the first use of new memory.</source>
        <translation>Выделите память один раз и используйте повторно. Большинство драйверов тратит время и на первое обращение к новой памяти.</translation>
    </message>
    <message>
        <source>A local size is off the preferred multiple</source>
        <translation>Локальный размер не кратен предпочтительному</translation>
    </message>
    <message>
        <source>%1 has work-groups of %2, and the device prefers a multiple of %3.</source>
        <translation>У %1 рабочие группы размером %2, а для устройства предпочтителен размер, кратный %3.</translation>
    </message>
    <message>
        <source>Choose such a multiple and round the global size up, or leave the local size to the driver.</source>
        <translation>Выберите кратный размер и округлите глобальный вверх либо оставьте выбор локального размера драйверу.</translation>
    </message>
    <message>
        <source>Too few work-groups for the device</source>
        <translation>Слишком мало рабочих групп для устройства</translation>
    </message>
    <message>
        <source>Use smaller work-groups, or give each work-item less to do and launch more of them.</source>
        <translation>Уменьшите рабочие группы либо дайте каждому рабочему элементу меньше работы и запустите их больше.</translation>
    </message>
    <message>
        <source>Many tiny launches</source>
        <translation>Много мелких запусков</translation>
    </message>
    <message>
        <source>Small launches of %1: %2. Each runs for %3, and costs %4 to make.</source>
        <translation>Мелких запусков %1: %2. Каждый выполняется %3, а накладные расходы на него — %4.</translation>
    </message>
    <message>
        <source>Do the work of many in one launch, with another dimension or a loop in the kernel.</source>
        <translation>Объедините их в один запуск, добавив измерение или цикл в ядре.</translation>
    </message>
    <message>
        <source>Unchanged data is uploaded again</source>
        <translation>Те же данные передаются повторно</translation>
    </message>
    <message>
        <source>Uploads of bytes that the device already had: %1, with %2 in all.</source>
        <translation>Передач данных, которые уже были на устройстве: %1, всего %2.</translation>
    </message>
    <message>
        <source>Upload once, and keep the buffer.</source>
        <translation>Передайте данные один раз и сохраните буфер.</translation>
    </message>
    <message>
        <source>Many tiny transfers</source>
        <translation>Много мелких передач</translation>
    </message>
    <message>
        <source>Small transfers that follow each other: %1, of %2 on average.</source>
        <translation>Мелких передач подряд: %1, в среднем по %2.</translation>
    </message>
    <message>
        <source>Gather them on the host and move them at once, or use a rectangular transfer.</source>
        <translation>Соберите данные на хосте и передайте разом либо используйте передачу прямоугольной области.</translation>
    </message>
    <message>
        <source>Transfers could overlap kernels</source>
        <translation>Передачи можно совместить с работой ядер</translation>
    </message>
    <message>
        <source>If the pieces are independent, move the next on a second queue, into a second buffer, while a kernel works on this one.</source>
        <translation>Если части независимы, передавайте следующую через вторую очередь во второй буфер, пока ядро обрабатывает текущую.</translation>
    </message>
    <message>
        <source>Copies on a device that shares the host&apos;s memory</source>
        <translation>Копирование при общей с хостом памяти</translation>
    </message>
    <message>
        <source>Create the buffers with CL_MEM_ALLOC_HOST_PTR, and map them instead.</source>
        <translation>Создайте буферы с CL_MEM_ALLOC_HOST_PTR и отображайте их вместо копирования.</translation>
    </message>
    <message>
        <source>The first is %1 bytes past a multiple of the %2 that the device asks for.</source>
        <translation>Первый смещён на %1 Б от границы выравнивания (%2), которой требует устройство.</translation>
    </message>
    <message>
        <source>A host pointer is misaligned</source>
        <translation>Указатель хоста не выровнен</translation>
    </message>
    <message>
        <source>Misaligned pointers with CL_MEM_USE_HOST_PTR: %1.</source>
        <translation>Невыровненных указателей с CL_MEM_USE_HOST_PTR: %1.</translation>
    </message>
    <message>
        <source>Align the memory to 4096 bytes. Otherwise a driver may keep a copy, and move it at every map and launch.</source>
        <translation>Выровняйте память по 4096 байтам. Иначе драйвер может держать копию и передавать её при каждом отображении и запуске.</translation>
    </message>
    <message>
        <source>It needs a start_time, and an end_time that is no earlier.</source>
        <translation>Нужны start_time и end_time, причём end_time не раньше start_time.</translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1, блок %2</translation>
    </message>
    <message>
        <source>Transfers, queue %1</source>
        <translation>Передачи, очередь %1</translation>
    </message>
    <message>
        <source>This is not the profile.json of Intel&apos;s FPGA profiler: it lacks &quot;json_type&quot; or &quot;kernels&quot;.</source>
        <translation>Это не profile.json профилировщика Intel для FPGA: в нём нет «json_type» или «kernels».</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Остановки</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Занятость</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Простой</translation>
    </message>
    <message>
        <source>MB/s</source>
        <translation>МБ/с</translation>
    </message>
    <message>
        <source>Mean depth</source>
        <translation>Ср. глубина</translation>
    </message>
    <message>
        <source>The application ended while the recording was paused.</source>
        <translation>Приложение завершилось, пока запись была приостановлена.</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Запуск %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Вызов %1</translation>
    </message>
    <message>
        <source>Device idle</source>
        <translation>Простой устройства</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Memory commands</source>
        <translation>Операции с памятью</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>Вызовы API</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Функция</translation>
    </message>
    <message>
        <source>Global / local size</source>
        <translation>Глоб. / лок. размер</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>на отметке %1</translation>
    </message>
    <message>
        <source>These are the slowest %1.</source>
        <translation>Показаны самые долгие: %1.</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>Хост и устройство</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Затем: %1</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Занято</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Potential saving</source>
        <translation>Возможная экономия</translation>
    </message>
    <message>
        <source>FPGA source lines</source>
        <translation>Строки кода FPGA</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>Глобальный размер</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Median before</source>
        <translation>Медиана до</translation>
    </message>
    <message>
        <source>Median after</source>
        <translation>Медиана после</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>Всего до</translation>
    </message>
    <message>
        <source>Total after</source>
        <translation>Всего после</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>The profiler left no profile.json. The design must be built for a board with -Xsprofile; the emulator has no counters.</source>
        <translation>Профилировщик не создал profile.json. Проект нужно собрать для платы с -Xsprofile; в эмуляторе нет счётчиков.</translation>
    </message>
    <message>
        <source>Kernels take the largest share: %1 of %2.</source>
        <translation>Больше всего времени занимают ядра: %1 из %2.</translation>
    </message>
    <message>
        <source>Transfers take the largest share: %1 of %2.</source>
        <translation>Больше всего времени занимают передачи: %1 из %2.</translation>
    </message>
    <message>
        <source>Builds take the largest share: %1 of %2.</source>
        <translation>Больше всего времени занимают сборки: %1 из %2.</translation>
    </message>
    <message>
        <source>The largest share goes into OpenCL calls while the device is idle: %1 of %2.</source>
        <translation>Больше всего времени занимают вызовы OpenCL при простое устройства: %1 из %2.</translation>
    </message>
    <message>
        <source>The largest share goes into the host&apos;s own code: %1 of %2.</source>
        <translation>Больше всего времени занимает собственный код хоста: %1 из %2.</translation>
    </message>
    <message>
        <source>No kernel ran.</source>
        <translation>Ни одно ядро не выполнялось.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Передачи</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Сборки</translation>
    </message>
    <message>
        <source>Other OpenCL calls</source>
        <translation>Прочие вызовы OpenCL</translation>
    </message>
    <message>
        <source>The host&apos;s own code</source>
        <translation>Собственный код хоста</translation>
    </message>
    <message>
        <source>The host ran its own code for %1 of it.</source>
        <translation>%1 этого времени хост выполнял собственный код.</translation>
    </message>
    <message>
        <source>The host was in %1 for %2 of it.</source>
        <translation>%2 этого времени хост провёл в %1.</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>На устройстве</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>Only before</source>
        <translation>Только до</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>Только после</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>Явной разницы нет</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>ускорение %1×</translation>
    </message>
    <message>
        <source>%1 times as slow</source>
        <translation>замедление %1×</translation>
    </message>
    <message>
        <source>%1, but too few launches to be sure</source>
        <translation>%1, но запусков слишком мало для уверенности</translation>
    </message>
    <message>
        <source>This part is empty, or does not lie within %1 of %2 bytes and %3 of %4.</source>
        <translation>Эта часть пуста или выходит за пределы %1 (%2 Б) либо %3 (%4 Б).</translation>
    </message>
    <message>
        <source>A sub-buffer needs a parent: a plain buffer or shared virtual memory that is listed before it.</source>
        <translation>Подбуферу нужен родитель: обычный буфер или общая виртуальная память, указанные в списке раньше него.</translation>
    </message>
    <message>
        <source>There is none in this period.</source>
        <translation>За этот период ничего нет.</translation>
    </message>
    <message>
        <source>This appears when an analysis has run.</source>
        <translation>Данные появятся после анализа.</translation>
    </message>
    <message>
        <source>There is nothing to advise.</source>
        <translation>Советов нет.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Идёт анализ…</translation>
    </message>
    <message>
        <source>Another analysis is still running.</source>
        <translation>Другой анализ ещё выполняется.</translation>
    </message>
    <message>
        <source>Choose an earlier result, to compare the open one with it kernel by kernel.</source>
        <translation>Выберите прежний результат, чтобы сравнить с ним открытый по каждому ядру.</translation>
    </message>
    <message>
        <source>The new trace lacks the contents too: the application ended before the launch did, or they could not be copied.</source>
        <translation>В новой трассе содержимого тоже нет: приложение завершилось до окончания запуска либо содержимое не удалось скопировать.</translation>
    </message>
    <message>
        <source>The application ran with your edit.</source>
        <translation>Приложение выполнилось с вашей правкой.</translation>
    </message>
    <message>
        <source>%1 was not simulated. %2</source>
        <translation>Симуляция %1 не выполнена. %2</translation>
    </message>
    <message>
        <source>%1: all work-groups (%2, of size %3).</source>
        <translation>%1: все рабочие группы (%2, размером %3).</translation>
    </message>
    <message>
        <source>%1: only a sample of the work-groups (%2 of %3, of size %4), with the first and the last.</source>
        <translation>%1: только выборка рабочих групп (%2 из %3, размером %4), включая первую и последнюю.</translation>
    </message>
    <message>
        <source>an asynchronous copy</source>
        <translation>асинхронное копирование</translation>
    </message>
    <message>
        <source>work-item %1</source>
        <translation>рабочий элемент %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>строка %1 файла %2</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1 пишет в %2</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 читает %2</translation>
    </message>
    <message>
        <source>%1 writes through a pointer that is null, or far from any buffer</source>
        <translation>%1 пишет по указателю, нулевому или далёкому от всех буферов</translation>
    </message>
    <message>
        <source>%1 reads through a pointer that is null, or far from any buffer</source>
        <translation>%1 читает по указателю, нулевому или далёкому от всех буферов</translation>
    </message>
    <message>
        <source>%1 at subscript %2, in an array of %3</source>
        <translation>%1 по индексу %2 в массиве длиной %3</translation>
    </message>
    <message>
        <source>%1 holds %2 %3s</source>
        <translation>%1 вмещает %2 × %3</translation>
    </message>
    <message>
        <source>%1 holds %2 of type %3</source>
        <translation>%1 вмещает %2 эл. типа %3</translation>
    </message>
    <message>
        <source>it comes from a function that returned none</source>
        <translation>оно получено из функции, которая ничего не вернула</translation>
    </message>
    <message>
        <source>it comes from %1, read on %2</source>
        <translation>оно получено из %1 (его читает %2)</translation>
    </message>
    <message>
        <source>data race: %1 in %2, and %3 in %4, with no barrier that orders them</source>
        <translation>гонка данных: %1 (%2), а %3 (%4), и между ними нет упорядочивающего барьера</translation>
    </message>
    <message>
        <source>%1 waits at the barrier on %2, while %3 of the same group waits at the one on %4</source>
        <translation>%1 ждёт у одного барьера (%2), а %3 той же группы — у другого (%4)</translation>
    </message>
    <message>
        <source>only %1 of a group&apos;s %2 work-items reach the barrier on %3; one of them is %4</source>
        <translation>до барьера (%3) доходят не все рабочие элементы группы, а лишь %1 из %2; среди них %4</translation>
    </message>
    <message>
        <source>%1, which the buffer&apos;s flags forbid</source>
        <translation>%1, что запрещено флагами буфера</translation>
    </message>
    <message>
        <source>%1 (times: %2)</source>
        <translation>%1 (повторов: %2)</translation>
    </message>
    <message>
        <source>the value is read here</source>
        <translation>значение читается здесь</translation>
    </message>
    <message>
        <source>the other side is here</source>
        <translation>другая сторона — здесь</translation>
    </message>
    <message>
        <source>The launch has no work-item %1. They go from %2 to %3.</source>
        <translation>В запуске нет рабочего элемента %1. Они идут от %2 до %3.</translation>
    </message>
    <message>
        <source>The check is incomplete.</source>
        <translation>Проверка неполная.</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>Ошибок не найдено.</translation>
    </message>
    <message>
        <source>No kernel wrote it last. %1 was filled, or partly copied, after any that did.</source>
        <translation>Последним писало не ядро. Буфер %1 был заполнен или частично скопирован после всех записей ядер.</translation>
    </message>
    <message>
        <source>No work-item wrote it. It still has its initial value.</source>
        <translation>Ни один рабочий элемент сюда не писал. Значение осталось начальным.</translation>
    </message>
    <message>
        <source>The search ended at the first work-group that writes there, after %1 of %2.</source>
        <translation>Поиск завершён на первой рабочей группе, которая туда пишет; просмотрено %1 из %2.</translation>
    </message>
    <message>
        <source>The condition on line %1 cannot be evaluated: %2</source>
        <translation>Невозможно вычислить условие в строке %1: %2</translation>
    </message>
    <message>
        <source>Work-item %1 has just written it, on line %2.</source>
        <translation>Рабочий элемент %1 только что записал это в строке %2.</translation>
    </message>
    <message>
        <source>Work-item %1 has finished.</source>
        <translation>Рабочий элемент %1 завершился.</translation>
    </message>
    <message>
        <source>Work-item %1 waits at the barrier on line %2.</source>
        <translation>Рабочий элемент %1 ждёт у барьера в строке %2.</translation>
    </message>
    <message>
        <source>Work-item %1 is at the breakpoint on line %2.</source>
        <translation>Рабочий элемент %1 стоит на точке останова в строке %2.</translation>
    </message>
    <message>
        <source>Work-item %1 is before line %2.</source>
        <translation>Рабочий элемент %1 стоит перед строкой %2.</translation>
    </message>
    <message>
        <source>%1 has ended. Work-groups simulated: %2 of %3.</source>
        <translation>Ядро %1 завершилось. Симулировано рабочих групп: %2 из %3.</translation>
    </message>
    <message>
        <source>Work-item %1 reached no breakpoint. One with a condition stops any work-item.</source>
        <translation>Рабочий элемент %1 не дошёл ни до одной точки останова. Точка с условием останавливает любой рабочий элемент.</translation>
    </message>
    <message>
        <source>The debugger is not running.</source>
        <translation>Отладчик не запущен.</translation>
    </message>
    <message>
        <source>The chosen device is a simulator too.</source>
        <translation>Выбранное устройство — тоже симулятор.</translation>
    </message>
    <message>
        <source>%1 has no time on a real device. %2</source>
        <translation>Для %1 нет времени на реальном устройстве. %2</translation>
    </message>
    <message>
        <source>The launch does not lead to line %1.</source>
        <translation>Запуск не доходит до строки %1.</translation>
    </message>
    <message>
        <source>A probe takes a number or a vector, and the expression is neither.</source>
        <translation>Зонд принимает число или вектор, а это выражение — ни то ни другое.</translation>
    </message>
    <message>
        <source>%1: every work-item of %2 has a value.</source>
        <translation>%1: у каждого рабочего элемента %2 есть значение.</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 work-items of %4 have a value. The others show 0.</source>
        <translation>%1: рабочих элементов %4 со значением — %2 из %3. У остальных показан 0.</translation>
    </message>
    <message>
        <source>The expression has another type on each device.</source>
        <translation>Тип выражения на устройствах разный.</translation>
    </message>
    <message>
        <source>Both devices have the same values.</source>
        <translation>Значения на обоих устройствах совпадают.</translation>
    </message>
    <message>
        <source>The values are the same, but work-items come to the line more often on one device.</source>
        <translation>Значения совпадают, но на одном устройстве рабочие элементы проходят строку чаще.</translation>
    </message>
    <message>
        <source>Work-items whose values differ: %1. The first is %2. Largest error: %3.</source>
        <translation>Рабочих элементов с разными значениями: %1. Первый — %2. Наибольшая ошибка: %3.</translation>
    </message>
    <message>
        <source>Give an expression to probe, on one line.</source>
        <translation>Укажите выражение для зонда, в одну строку.</translation>
    </message>
    <message>
        <source>The simulator cannot run this: %1</source>
        <translation>Симулятор не может это выполнить: %1</translation>
    </message>
    <message>
        <source>It needs the source, and this program is a binary.</source>
        <translation>Ему нужен исходный код, а эта программа — двоичная.</translation>
    </message>
    <message>
        <source>The project does not launch the kernel &quot;%1&quot;.</source>
        <translation>Проект не запускает ядро «%1».</translation>
    </message>
    <message>
        <source>This needs Oclgrind and cldeck&apos;s plugin for it. Install the packages oclgrind, liboclgrind-dev and llvm-14-dev, and build cldeck again.</source>
        <translation>Нужны Oclgrind и плагин cldeck для него. Установите пакеты oclgrind, liboclgrind-dev и llvm-14-dev и соберите cldeck заново.</translation>
    </message>
    <message>
        <source>It has no pipes.</source>
        <translation>Он не поддерживает каналы.</translation>
    </message>
    <message>
        <source>The steps before this launch failed.</source>
        <translation>Шаги перед этим запуском завершились ошибкой.</translation>
    </message>
    <message>
        <source>Oclgrind did not load cldeck&apos;s plugin.</source>
        <translation>Oclgrind не загрузил плагин cldeck.</translation>
    </message>
    <message>
        <source>in another function</source>
        <translation>в другой функции</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot; here.</source>
        <translation>Здесь нет переменной «%1».</translation>
    </message>
    <message>
        <source>out of bounds: %1</source>
        <translation>выход за границы: %1</translation>
    </message>
    <message>
        <source>A value of type %1 is not a number. Choose a part of it.</source>
        <translation>Значение типа %1 — не число. Выберите его часть.</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied here.</source>
        <translation>Оператор %1 здесь неприменим.</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>деление на ноль</translation>
    </message>
    <message>
        <source>The type %1 has no member &quot;%2&quot;.</source>
        <translation>В типе %1 нет поля «%2».</translation>
    </message>
    <message>
        <source>A watch cannot call %1.</source>
        <translation>В наблюдении нельзя вызвать %1.</translation>
    </message>
    <message>
        <source>The space has more than %1 candidates.</source>
        <translation>Число кандидатов в пространстве превышает %1.</translation>
    </message>
    <message>
        <source>The untuned run, which every candidate is to match, failed.</source>
        <translation>Прогон без тюнинга, с которым сверяется каждый кандидат, не удался.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Наравне</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Верный</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Неверный</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>Не собран</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Each must match the untuned run, floats within %1.</source>
        <translation>Каждый должен совпасть с прогоном без тюнинга, вещественные числа — с допуском %1.</translation>
    </message>
    <message>
        <source>Tried: %1 of %2. Failed: %3.</source>
        <translation>Проверено: %1 из %2. Неудачных: %3.</translation>
    </message>
    <message>
        <source>From an earlier search: %1.</source>
        <translation>Из прежнего поиска: %1.</translation>
    </message>
    <message>
        <source>The time is up; tune again to go on.</source>
        <translation>Время вышло; чтобы продолжить, начните тюнинг снова.</translation>
    </message>
    <message>
        <source>Time left: about %1 s.</source>
        <translation>Осталось около %1 с.</translation>
    </message>
    <message>
        <source>No candidate gave a correct result.</source>
        <translation>Ни один кандидат не дал верного результата.</translation>
    </message>
    <message>
        <source>Best: %1, in %2.</source>
        <translation>Лучший: %1, за %2.</translation>
    </message>
    <message>
        <source>Best so far: %1, in %2.</source>
        <translation>Пока лучший: %1, за %2.</translation>
    </message>
    <message>
        <source>A fresh round confirms it: %1× as fast as the baseline.</source>
        <translation>Повторный замер подтверждает: ускорение %1× относительно базового варианта.</translation>
    </message>
    <message>
        <source>The name %1 must end in .json, .csv or .h.</source>
        <translation>Имя %1 должно оканчиваться на .json, .csv или .h.</translation>
    </message>
    <message>
        <source>Tunable matrix product</source>
        <translation>Умножение матриц для тюнинга</translation>
    </message>
    <message>
        <source>Five defines for the tuner to choose</source>
        <translation>Пять макросов, которые подбирает тюнер</translation>
    </message>
    <message>
        <source>Faulty: out of bounds</source>
        <translation>С ошибкой: выход за границы</translation>
    </message>
    <message>
        <source>Check finds a write past the end</source>
        <translation>Проверка находит запись за концом буфера</translation>
    </message>
    <message>
        <source>Faulty: data race</source>
        <translation>С ошибкой: гонка данных</translation>
    </message>
    <message>
        <source>Check finds a missing barrier</source>
        <translation>Проверка находит пропущенный барьер</translation>
    </message>
    <message>
        <source>Faulty: divergent barrier</source>
        <translation>С ошибкой: дивергенция на барьере</translation>
    </message>
    <message>
        <source>Check finds work-items that leave too early</source>
        <translation>Проверка находит рабочие элементы, выходящие слишком рано</translation>
    </message>
    <message>
        <source>Only built-in types can be used here, and &quot;%1&quot; is none.</source>
        <translation>Здесь допустимы только встроенные типы, а «%1» к ним не относится.</translation>
    </message>
    <message>
        <source>Simulating %1. Work-groups so far: %2 of %3.</source>
        <translation>Симуляция %1. Готово рабочих групп: %2 из %3.</translation>
    </message>
    <message>
        <source>%1 before line %2.</source>
        <translation>%1 перед строкой %2.</translation>
    </message>
    <message>
        <source>Measuring the device&apos;s peaks, once…</source>
        <translation>Однократное измерение пиков устройства…</translation>
    </message>
    <message>
        <source>Stale: the source has been edited since.</source>
        <translation>Устарело: исходный код с тех пор изменён.</translation>
    </message>
    <message>
        <source>The counts are simulated.</source>
        <translation>Числа получены симуляцией.</translation>
    </message>
    <message>
        <source>A sweep needs a parameter, such as N, that the sizes depend on.</source>
        <translation>Для серии нужен параметр, например N, от которого зависят размеры.</translation>
    </message>
    <message>
        <source>Tune again to go on.</source>
        <translation>Чтобы продолжить, начните тюнинг снова.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 отвечает.</translation>
    </message>
    <message>
        <source>See that the target&apos;s settings are right, and that you can log in there by hand.</source>
        <translation>Проверьте, что настройки целевой системы верны и что в неё можно войти вручную.</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Ранг %1</translation>
    </message>
    <message>
        <source>Parts done: %1 of %2.</source>
        <translation>Готово частей: %1 из %2.</translation>
    </message>
    <message>
        <source>The Slurm job %1 waits: %2.</source>
        <translation>Задание Slurm %1 ожидает: %2.</translation>
    </message>
    <message>
        <source>It ended without a result. See its log in %1.</source>
        <translation>Оно завершилось без результата. См. его журнал в %1.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Готово.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Выполнение…</translation>
    </message>
    <message>
        <source>The login node&apos;s processor is %1, and this kind&apos;s is %2. What is compiled there with -march=native may be slow here, or not start.</source>
        <translation>Процессор узла входа — %1, а узлов этого вида — %2. Код, скомпилированный там с -march=native, здесь может работать медленно или не запуститься.</translation>
    </message>
    <message>
        <source>None of these nodes is up.</source>
        <translation>Ни один из этих узлов не работает.</translation>
    </message>
    <message>
        <source>Mismatches: %1, the first at %2.</source>
        <translation>Расхождений: %1, первое — по индексу %2.</translation>
    </message>
    <message>
        <source>Parts on this device: %1 of %2.</source>
        <translation>Частей на этом устройстве: %1 из %2.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. The next request connects again.</source>
        <translation>Соединение с %1 потеряно. При следующем запросе оно будет установлено снова.</translation>
    </message>
    <message>
        <source>This works only on this computer, and not on a target.</source>
        <translation>Это работает только на этом компьютере, но не на целевой системе.</translation>
    </message>
    <message>
        <source>There is a target &quot;%1&quot; already.</source>
        <translation>Целевая система «%1» уже есть.</translation>
    </message>
    <message>
        <source>the nodes are busy</source>
        <translation>узлы заняты</translation>
    </message>
    <message>
        <source>other jobs are ahead of it</source>
        <translation>перед ним в очереди другие задания</translation>
    </message>
    <message>
        <source>its nodes are down or reserved</source>
        <translation>его узлы не работают или зарезервированы</translation>
    </message>
    <message>
        <source>its partition is down</source>
        <translation>его раздел не работает</translation>
    </message>
    <message>
        <source>it is beyond a limit of the site: %1</source>
        <translation>оно превышает ограничение кластера: %1</translation>
    </message>
    <message>
        <source>it has not been scheduled yet</source>
        <translation>оно ещё не запланировано</translation>
    </message>
    <message>
        <source>The Slurm job %1 has reached its time limit.</source>
        <translation>Задание Slurm %1 исчерпало лимит времени.</translation>
    </message>
    <message>
        <source>The Slurm job %1 was pre-empted.</source>
        <translation>Задание Slurm %1 вытеснено.</translation>
    </message>
    <message>
        <source>The node of the Slurm job %1 has failed.</source>
        <translation>На узле задания Slurm %1 произошёл сбой.</translation>
    </message>
    <message>
        <source>The Slurm job %1 ran out of memory.</source>
        <translation>Заданию Slurm %1 не хватило памяти.</translation>
    </message>
    <message>
        <source>The Slurm job %1 was cancelled.</source>
        <translation>Задание Slurm %1 отменено.</translation>
    </message>
    <message>
        <source>Slurm gave no allocation: %1</source>
        <translation>Slurm не выделил ресурсы: %1</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;.</source>
        <translation>Целевой системы «%1» нет.</translation>
    </message>
    <message>
        <source>Copying %1…</source>
        <translation>Копирование %1…</translation>
    </message>
    <message>
        <source>%1 is a machine of the kind %2, and this cldeck has no %3 for it. Build one there and name its folder in the target, or put one into %4.</source>
        <translation>%1 — машина вида %2, и в этом cldeck нет %3 для неё. Соберите эту программу там и укажите её папку в настройках целевой системы либо поместите её в %4.</translation>
    </message>
    <message>
        <source>The C library of %1 is too old for cldeck&apos;s programs. Build them there, and name their folder in the target.</source>
        <translation>Библиотека C на %1 слишком стара для программ cldeck. Соберите их там и укажите их папку в настройках целевой системы.</translation>
    </message>
    <message>
        <source>cldeck&apos;s program is for another architecture than that of %1.</source>
        <translation>Программа cldeck собрана не для той архитектуры, что у %1.</translation>
    </message>
    <message>
        <source>The allocation has been released.</source>
        <translation>Выделенные ресурсы освобождены.</translation>
    </message>
    <message>
        <source>A command on %1 could not be started.</source>
        <translation>Не удалось запустить команду на %1.</translation>
    </message>
    <message>
        <source>The set-up lines failed on %1.</source>
        <translation>Команды подготовки на %1 завершились с ошибкой.</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown or has changed. Connect once with ssh, and see what it says.</source>
        <translation>Ключ хоста %1 неизвестен или изменился. Подключитесь один раз через ssh и прочтите его сообщение.</translation>
    </message>
    <message>
        <source>%1 refused the login.</source>
        <translation>Хост %1 отказал во входе.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>Нет связи с %1.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Options for ssh</source>
        <translation>Опции ssh</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Серийный номер</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Аккаунт</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>Число GPU</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>Число CPU</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source>Options for Slurm</source>
        <translation>Опции Slurm</translation>
    </message>
    <message>
        <source>Release when idle, in seconds</source>
        <translation>Освобождать после простоя, в секундах</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>Команды подготовки</translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation>Обёртка</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>Папка временных файлов</translation>
    </message>
    <message>
        <source>A target needs a name that is not &quot;local&quot; and has no slash.</source>
        <translation>Целевой системе нужно имя, отличное от «local» и без косой черты.</translation>
    </message>
    <message>
        <source>A target is a host, a Slurm cluster or a phone. Give one of them.</source>
        <translation>Целевая система — это хост, кластер Slurm или телефон. Укажите что-то одно.</translation>
    </message>
    <message>
        <source>It must be one line.</source>
        <translation>Значение должно быть в одну строку.</translation>
    </message>
    <message>
        <source>The idle time must be a number of seconds.</source>
        <translation>Время простоя должно быть числом секунд.</translation>
    </message>
    <message>
        <source>Slurm on this machine</source>
        <translation>Slurm на этой машине</translation>
    </message>
    <message>
        <source>Slurm on %1</source>
        <translation>Slurm на %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Подключено.</translation>
    </message>
    <message>
        <source>Not connected. Double-click it to connect.</source>
        <translation>Не подключено. Дважды щёлкните, чтобы подключиться.</translation>
    </message>
    <message>
        <source>Surveying %1, with one short job for each kind of node…</source>
        <translation>Обследование %1: по одному короткому заданию на каждый вид узлов…</translation>
    </message>
    <message>
        <source>%1. Nodes: %2. Time limit: %3.</source>
        <translation>%1. Узлов: %2. Лимит времени: %3.</translation>
    </message>
    <message>
        <source>adb sees no device.</source>
        <translation>adb не видит устройств.</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>Поток %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 {call|calls}</source>
        <translation>
            <numerusform>%1 вызов</numerusform>
            <numerusform>%1 вызова</numerusform>
            <numerusform>%1 вызовов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One source is built %1 {time|times} with the same options and devices, first at call %2.</source>
        <translation>
            <numerusform>Один и тот же код собирается %1 раз с теми же опциями и устройствами, впервые — в вызове %2.</numerusform>
            <numerusform>Один и тот же код собирается %1 раза с теми же опциями и устройствами, впервые — в вызове %2.</numerusform>
            <numerusform>Один и тот же код собирается %1 раз с теми же опциями и устройствами, впервые — в вызове %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 large {transfer|transfers} between launches {takes|take} %2 and the kernels %3, but both run at once for only %4.</source>
        <translation>
            <numerusform>%1 крупная передача между запусками занимает %2, ядра — %3, но одновременно передачи и ядра выполняются лишь %4.</numerusform>
            <numerusform>%1 крупные передачи между запусками занимают %2, ядра — %3, но одновременно передачи и ядра выполняются лишь %4.</numerusform>
            <numerusform>%1 крупных передач между запусками занимают %2, ядра — %3, но одновременно передачи и ядра выполняются лишь %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 large {read or write moves|reads and writes move} %2 in all.</source>
        <translation>
            <numerusform>%1 крупная операция чтения или записи передаёт в сумме %2.</numerusform>
            <numerusform>%1 крупные операции чтения или записи передают в сумме %2.</numerusform>
            <numerusform>%1 крупных операций чтения или записи передают в сумме %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {event|events}</source>
        <translation>
            <numerusform>%1 событие</numerusform>
            <numerusform>%1 события</numerusform>
            <numerusform>%1 событий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {rank|ranks}. Calls, problems and advice are in each rank&apos;s own trace.</source>
        <translation>
            <numerusform>%1 ранг. Вызовы, проблемы и советы — в собственной трассе каждого ранга.</numerusform>
            <numerusform>%1 ранга. Вызовы, проблемы и советы — в собственной трассе каждого ранга.</numerusform>
            <numerusform>%1 рангов. Вызовы, проблемы и советы — в собственной трассе каждого ранга.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {finding|findings}.</source>
        <translation>
            <numerusform>Найдена %1 ошибка.</numerusform>
            <numerusform>Найдены %1 ошибки.</numerusform>
            <numerusform>Найдено %1 ошибок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {candidate is|candidates are} too many to try, so the search is guided.</source>
        <translation>
            <numerusform>%1 кандидат — слишком много для полного перебора, поэтому поиск направленный.</numerusform>
            <numerusform>%1 кандидата — слишком много для полного перебора, поэтому поиск направленный.</numerusform>
            <numerusform>%1 кандидатов — слишком много для полного перебора, поэтому поиск направленный.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {other ties|others tie} with it.</source>
        <translation>
            <numerusform>Наравне с ним ещё %1 кандидат.</numerusform>
            <numerusform>Наравне с ним ещё %1 кандидата.</numerusform>
            <numerusform>Наравне с ним ещё %1 кандидатов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It reaches %1 GFLOPS, %2 of the measured fp32 peak.</source>
        <translation>Он достигает %1 GFLOPS — это %2 измеренного пика fp32.</translation>
    </message>
    <message>
        <source>It reaches %1 GFLOPS. Measure the device&apos;s peaks to compare.</source>
        <translation>Он достигает %1 GFLOPS. Для сравнения измерьте пики устройства.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {launch|launches}</source>
        <translation>
            <numerusform>%1 запуск</numerusform>
            <numerusform>%1 запуска</numerusform>
            <numerusform>%1 запусков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {problem was|problems were} found.</source>
        <translation>
            <numerusform>Найдена %1 проблема.</numerusform>
            <numerusform>Найдены %1 проблемы.</numerusform>
            <numerusform>Найдено %1 проблем.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {match|matches}</source>
        <translation>
            <numerusform>%1 совпадение</numerusform>
            <numerusform>%1 совпадения</numerusform>
            <numerusform>%1 совпадений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The build failed with %1 {error|errors}</source>
        <translation>
            <numerusform>Сборка не удалась: %1 ошибка</numerusform>
            <numerusform>Сборка не удалась: %1 ошибки</numerusform>
            <numerusform>Сборка не удалась: %1 ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {warning|warnings}</source>
        <translation>
            <numerusform>%1 предупреждение</numerusform>
            <numerusform>%1 предупреждения</numerusform>
            <numerusform>%1 предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {candidate|candidates}</source>
        <translation>
            <numerusform>%1 кандидат</numerusform>
            <numerusform>%1 кандидата</numerusform>
            <numerusform>%1 кандидатов</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL call was recorded.</source>
        <translation>Не записано ни одного вызова OpenCL.</translation>
    </message>
    <message>
        <source>Guards around a buffer</source>
        <translation>Защитные зоны буфера</translation>
    </message>
    <message>
        <source>This command comes from a file, and was not recorded here: %1</source>
        <translation>Эта команда взята из файла, а не записана здесь: %1</translation>
    </message>
    <message>
        <source>The encoding %1 has no backslash, which a source needs.</source>
        <translation>В кодировке %1 нет обратной косой черты, которая нужна исходному коду.</translation>
    </message>
    <message>
        <source>Line %1 holds a zero byte, so this is no text, or it is UTF-16 without a byte-order mark.</source>
        <translation>В строке %1 есть нулевой байт: это либо не текст, либо UTF-16 без метки порядка байтов.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so a backslash on line %2 may be half of a character. Name the encoding, such as CP932, GBK or BIG5, with --encoding or the project&apos;s &quot;encoding&quot;. UTF-8 leaves the bytes as they are.</source>
        <translation>Строка %1 не в UTF-8, поэтому обратная косая черта в строке %2 может быть половиной символа. Укажите кодировку, например CP932, GBK или BIG5, через --encoding или &quot;encoding&quot; в проекте. UTF-8 оставляет байты как есть.</translation>
    </message>
    <message>
        <source>%1 changed %2, which is CL_MEM_READ_ONLY. Another device may not let it.</source>
        <translation>Ядро %1 изменило %2, хотя это память CL_MEM_READ_ONLY. Другое устройство может этого не позволить.</translation>
    </message>
    <message>
        <source>The trace lacks what %1 held afterwards, so nothing is expected of it. A new recording has it.</source>
        <translation>В трассе нет содержимого %1 после запуска, поэтому ожидание не задано. В новой записи оно будет.</translation>
    </message>
    <message>
        <source>No change was recorded, so a kernel that does nothing would meet the expectations too.</source>
        <translation>Изменений не записано, поэтому ожидания выполнит и ядро, которое ничего не делает.</translation>
    </message>
    <message>
        <source>Not verified: %1</source>
        <translation>Не подтверждено: %1</translation>
    </message>
    <message>
        <source>some launches of %1 ran from a binary, without the edit.</source>
        <translation>часть запусков %1 выполнена из двоичного кода, без правки.</translation>
    </message>
    <message>
        <source>The application&apos;s own options are not known. Extract the launch again.</source>
        <translation>Собственные опции приложения неизвестны. Извлеките запуск заново.</translation>
    </message>
    <message>
        <source>%1 is no source of the application&apos;s, so what it changes cannot be put back.</source>
        <translation>%1 не относится к исходному коду приложения, поэтому его изменения подставить нельзя.</translation>
    </message>
    <message>
        <source>the two runs made different launches.</source>
        <translation>в двух прогонах были разные запуски.</translation>
    </message>
    <message>
        <source>a trace lacks the contents of memory for launch %1.</source>
        <translation>в одной из трасс нет содержимого памяти для запуска %1.</translation>
    </message>
    <message>
        <source>The results differ. %1</source>
        <translation>Результаты различаются. %1</translation>
    </message>
    <message numerus="yes">
        <source>The results are identical, over %1 {launch|launches}.</source>
        <translation>
            <numerusform>Результаты идентичны (%1 запуск).</numerusform>
            <numerusform>Результаты идентичны (%1 запуска).</numerusform>
            <numerusform>Результаты идентичны (%1 запусков).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The results are within the tolerance, over %1 {launch|launches}. Largest error: %2.</source>
        <translation>
            <numerusform>Результаты в пределах допуска (%1 запуск). Наибольшая ошибка: %2.</numerusform>
            <numerusform>Результаты в пределах допуска (%1 запуска). Наибольшая ошибка: %2.</numerusform>
            <numerusform>Результаты в пределах допуска (%1 запусков). Наибольшая ошибка: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>After launch %1, of %2: %3</source>
        <translation>После запуска %1 ядра %2: %3</translation>
    </message>
    <message>
        <source>the results differ, but so does the data that the application gave the device.</source>
        <translation>результаты различаются, но различаются и данные, которые приложение передало устройству.</translation>
    </message>
    <message>
        <source>the results of %1 differ from run to run, without any edit.</source>
        <translation>результаты %1 меняются от прогона к прогону и без правки.</translation>
    </message>
    <message>
        <source>comparing results takes two traces with the contents of memory.</source>
        <translation>для сравнения результатов нужны две трассы с содержимым памяти.</translation>
    </message>
    <message>
        <source>If this row names the columns, set the variable&apos;s &quot;header&quot; to true.</source>
        <translation>Если в этой строке названия столбцов, задайте для &quot;header&quot; переменной значение true.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. If the rows above it are titles, put an empty row below them, or give the variable a count.</source>
        <translation>«%1» — не число. Если строки выше — названия, вставьте под ними пустую строку или задайте число элементов переменной.</translation>
    </message>
    <message>
        <source>This row or the shorter one above it could be the header. Put an empty row below a title, or give the variable a count.</source>
        <translation>Заголовком может быть эта строка или более короткая над ней. Вставьте пустую строку под названием таблицы или задайте число элементов переменной.</translation>
    </message>
    <message>
        <source>This row could be data or the names of the columns. Set the variable&apos;s &quot;header&quot; to true or false, or give it a count.</source>
        <translation>В этой строке могут быть данные или названия столбцов. Задайте для &quot;header&quot; переменной значение true или false либо укажите число её элементов.</translation>
    </message>
    <message>
        <source>The row is empty. Fill in its values or remove it, or give the variable a count.</source>
        <translation>Строка пуста. Заполните или удалите её либо задайте число элементов переменной.</translation>
    </message>
    <message>
        <source>The first column has no name, and could be data or an index. Name or remove it, or give the variable a count.</source>
        <translation>У первого столбца нет названия, и в нём могут быть данные или индекс. Назовите или удалите его либо задайте число элементов переменной.</translation>
    </message>
    <message>
        <source>JSON must be saved as UTF-8</source>
        <translation>JSON нужно сохранять в UTF-8</translation>
    </message>
    <message>
        <source>Only a CSV file has a header.</source>
        <translation>Заголовок бывает только у файла CSV.</translation>
    </message>
    <message>
        <source>uninitialized values in unions</source>
        <translation>неинициализированные значения в объединениях</translation>
    </message>
    <message>
        <source>data races on an argument that is const and yet written</source>
        <translation>гонки данных в аргументе, который объявлен const, но изменяется</translation>
    </message>
    <message>
        <source>data races on program-scope variables, and the values that earlier launches leave in them</source>
        <translation>гонки данных в переменных уровня программы и значения, оставленные в них прежними запусками</translation>
    </message>
    <message>
        <source>whether each access to a buffer that arguments share stays within its own argument</source>
        <translation>остаётся ли каждое обращение к общему для нескольких аргументов буферу в границах своего аргумента</translation>
    </message>
    <message>
        <source>In all iterations of its loop (%1).</source>
        <translation>На всех итерациях его цикла (%1).</translation>
    </message>
    <message>
        <source>Only in the first iterations of its loop (%1 of %2).</source>
        <translation>Только на первых итерациях его цикла (%1 из %2).</translation>
    </message>
    <message>
        <source>The next was not simulated. %1</source>
        <translation>Симуляция следующей не выполнена. %1</translation>
    </message>
    <message>
        <source>Not covered: %1.</source>
        <translation>Не охвачено: %1.</translation>
    </message>
    <message>
        <source>The driver did not report it.</source>
        <translation>Драйвер его не сообщил.</translation>
    </message>
    <message>
        <source>A macro hides the kernel&apos;s definition.</source>
        <translation>Определение ядра скрыто макросом.</translation>
    </message>
    <message>
        <source>The copy of the kernel that reports it has other limits.</source>
        <translation>У копии ядра, которая его сообщает, другие пределы.</translation>
    </message>
    <message>
        <source>%1 and %2 of the same group wait at the barrier on %3, but in different calls or iterations</source>
        <translation>%1 и %2 той же группы ждут у одного барьера (%3), но в разных вызовах или итерациях</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>итерация %1</translation>
    </message>
    <message>
        <source>Nothing was found in the part that was checked. The rest is unchecked.</source>
        <translation>В проверенной части ничего не найдено. Остальное не проверено.</translation>
    </message>
    <message>
        <source>No fault was found in %1. The other kernels are unchecked.</source>
        <translation>В %1 ошибок не найдено. Остальные ядра не проверены.</translation>
    </message>
    <message>
        <source>what the option %1 changes, since the simulator does not take it</source>
        <translation>действие опции %1, так как симулятор её не принимает</translation>
    </message>
    <message>
        <source>code that the device&apos;s macros select in a file that a macro includes</source>
        <translation>код, который макросы устройства выбирают в файле, включаемом через макрос</translation>
    </message>
    <message>
        <source>the code that the device&apos;s macros select (%1), for which the simulator&apos;s own stand in (%2)</source>
        <translation>код, выбираемый макросами устройства (%1), вместо которых взяты макросы симулятора (%2)</translation>
    </message>
    <message>
        <source>It is %1, and the simulator makes uneven work-groups only for OpenCL C 2.0.</source>
        <translation>Он равен %1, а симулятор создаёт неоднородные рабочие группы только для OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>the local size that the driver chooses (%1)</source>
        <translation>локальный размер, который выбирает драйвер (%1)</translation>
    </message>
    <message>
        <source>The project has changed. Check it again.</source>
        <translation>Проект изменился. Проверьте его снова.</translation>
    </message>
    <message>
        <source>The project or its source has changed since the search, so this candidate is not verified for it. Tune again.</source>
        <translation>После поиска проект или его исходный код изменился, поэтому этот кандидат для него не подтверждён. Повторите тюнинг.</translation>
    </message>
    <message>
        <source>The winner would be verified with other parameters, options or tolerances than the project has. Put those into the project first.</source>
        <translation>Лучший кандидат был бы подтверждён с иными параметрами, опциями или допусками, чем в проекте. Сначала внесите их в проект.</translation>
    </message>
    <message>
        <source>The winner changes a size, a parameter or the source, which all configurations share, and it is verified for %1 alone.</source>
        <translation>Лучший кандидат меняет размер, параметр или исходный код, общие для всех конфигураций, а подтверждён только для %1.</translation>
    </message>
    <message>
        <source>The source defines %1 with parameters, so it cannot be tuned.</source>
        <translation>В исходном коде макрос %1 определён с параметрами, поэтому для тюнинга он не подходит.</translation>
    </message>
    <message>
        <source>Neither the program nor the project uses the name %1.</source>
        <translation>Имя %1 не используется ни в программе, ни в проекте.</translation>
    </message>
    <message>
        <source>On other data: %1</source>
        <translation>На других данных: %1</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Не подтверждено</translation>
    </message>
    <message>
        <source>Each must meet the expectations, and otherwise match the reference run, floats within %1.</source>
        <translation>Каждый должен выполнить ожидания, а в остальном совпасть с эталонным прогоном, вещественные числа — с допуском %1.</translation>
    </message>
    <message>
        <source>It is verified on other data too.</source>
        <translation>Проверка идёт и на других данных.</translation>
    </message>
    <message>
        <source>Scratch variables are not verified: %1.</source>
        <translation>Вспомогательные переменные не проверяются: %1.</translation>
    </message>
    <message>
        <source>The results are not saved for a later search.</source>
        <translation>Результаты не сохраняются для следующего поиска.</translation>
    </message>
    <message>
        <source>No candidate could be verified.</source>
        <translation>Ни одного кандидата не удалось подтвердить.</translation>
    </message>
    <message>
        <source>Nothing that is verified beats the project as it is.</source>
        <translation>Ни один подтверждённый кандидат не лучше проекта в нынешнем виде.</translation>
    </message>
    <message>
        <source>%1 has another size than in the reference run, so the two cannot be compared.</source>
        <translation>Размер %1 не такой, как в эталонном прогоне, поэтому сравнить их нельзя.</translation>
    </message>
    <message>
        <source>Not verified: the launches change too little to compare. Give them other inputs.</source>
        <translation>Не подтверждено: запуски меняют слишком мало для сравнения. Задайте им другие входные данные.</translation>
    </message>
    <message>
        <source>%1 has been edited since it was exported.</source>
        <translation>Файл %1 изменён после экспорта.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs.</source>
        <translation>%1 — один из входных файлов.</translation>
    </message>
    <message>
        <source>%1 is a trace.</source>
        <translation>%1 — это трасса.</translation>
    </message>
    <message>
        <source>%1 is a project.</source>
        <translation>%1 — это проект.</translation>
    </message>
    <message>
        <source>%1 is a source file.</source>
        <translation>%1 — это файл исходного кода.</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>Папка %1 не пуста.</translation>
    </message>
    <message>
        <source>%1 is not from an earlier export.</source>
        <translation>%1 — не результат прежнего экспорта.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; wrote before the start of its argument &quot;%2&quot;: to element %3 of the variable &quot;%4&quot;.</source>
        <translation>Ядро «%1» выполнило запись перед началом аргумента «%2»: в элемент %3 переменной «%4».</translation>
    </message>
    <message>
        <source>no gain: the result is wrong</source>
        <translation>выигрыша нет: результат неверен</translation>
    </message>
    <message>
        <source>result not verified, %1× the time</source>
        <translation>результат не подтверждён, время — %1× от исходного</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>бесконечность</translation>
    </message>
    <message>
        <source>the rounding that suits their type and magnitude</source>
        <translation>на округление, отвечающее их типу и величине</translation>
    </message>
    <message>
        <source>%1 is not verified: it met its expectation before the run too.</source>
        <translation>Результат %1 не подтверждён: он совпадал с ожидаемым и до прогона.</translation>
    </message>
    <message>
        <source>If you trust %1, say so with --trust or in the window.</source>
        <translation>Если вы доверяете %1, подтвердите это опцией --trust или в окне.</translation>
    </message>
    <message>
        <source>These compiler options are not known to be harmless, and could run code or write files: %1</source>
        <translation>Эти опции компилятора не значатся среди безвредных и могут выполнить код или записать файлы: %1</translation>
    </message>
    <message>
        <source>%1 is a device&apos;s binary, and loading it can run its code.</source>
        <translation>%1 — двоичный код устройства, и при загрузке он может выполниться.</translation>
    </message>
    <message>
        <source>This file is not UTF-8.</source>
        <translation>Этот файл не в UTF-8.</translation>
    </message>
    <message>
        <source>Select the file&apos;s encoding to edit it.</source>
        <translation>Чтобы править файл, выберите его кодировку.</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Замена файла</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>Заменить?</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 уже существует.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>For floats, such as %1. Without one, it follows their type and magnitude.</source>
        <translation>Для вещественных чисел, например %1. Если допуск не задан, он зависит от их типа и величины.</translation>
    </message>
    <message>
        <source>This driver loads a program to give its code, which could run a part of this one.</source>
        <translation>Чтобы выдать код, этот драйвер загружает программу, и часть её при этом может выполниться.</translation>
    </message>
    <message>
        <source>launch %1 may write through pointers in memory, which a trace does not follow.</source>
        <translation>запуск %1 может писать по указателям, хранящимся в памяти, а трасса их не отслеживает.</translation>
    </message>
    <message>
        <source>Its input comes from a launch with a fault.</source>
        <translation>Входные данные получены из запуска с ошибкой.</translation>
    </message>
    <message>
        <source>Give it an expectation, or name it in the tuning space as a scratch variable.</source>
        <translation>Задайте для этой переменной ожидание или укажите её как вспомогательную в пространстве поиска.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot; here.</source>
        <translation>На этой машине нет устройства «%1».</translation>
    </message>
    <message>
        <source>Out-of-bounds and missing writes were not looked for: %1</source>
        <translation>Записи за границами и пропущенные записи не проверялись: %1</translation>
    </message>
    <message>
        <source>Unlike the original, the edit goes out of bounds when it runs alone. %1</source>
        <translation>В отличие от исходного, изменённый код при отдельном прогоне выходит за границы. %1</translation>
    </message>
    <message>
        <source>the edit leaves a part of %1 unwritten, which held the answer by chance.</source>
        <translation>изменённый код не записывает часть %1, где верный ответ оказался случайно.</translation>
    </message>
    <message>
        <source>%1 holds the same elements in another order, as atomic operations may leave them.</source>
        <translation>%1 содержит те же элементы в другом порядке, что возможно при атомарных операциях.</translation>
    </message>
    <message>
        <source>With other contents in %1: %2 Give it contents that vary, or name it in the tuning space as a scratch variable.</source>
        <translation>С другим содержимым %1: %2 Заполните эту переменную разными значениями или укажите её как вспомогательную в пространстве поиска.</translation>
    </message>
    <message>
        <source>Rounding may explain that much. Give a tolerance with abs.</source>
        <translation>Такое расхождение может объясняться округлением. Задайте допуск с abs.</translation>
    </message>
    <message>
        <source>cldeck met an internal error: %1</source>
        <translation>Внутренняя ошибка cldeck: %1</translation>
    </message>
    <message>
        <source>%1 printed more than %2.</source>
        <translation>Вывод %1 превысил %2.</translation>
    </message>
    <message>
        <source>Running on %1…</source>
        <translation>Выполнение на %1…</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation>На устройство</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation>С устройства</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translation>На устройство, закреплённая память</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translation>С устройства, закреплённая память</translation>
    </message>
    <message>
        <source>The results diverge at step %1: %2.</source>
        <translation>Результаты расходятся на шаге %1: %2.</translation>
    </message>
    <message>
        <source>The results diverge at step %1, in iteration %3 of its loop: %2.</source>
        <translation>Результаты расходятся на шаге %1, на итерации цикла %3: %2.</translation>
    </message>
    <message>
        <source>Analysing call %1 of %2…</source>
        <translation>Анализ вызова %1 из %2…</translation>
    </message>
    <message>
        <source>Reading the trace. Calls so far: %1.</source>
        <translation>Чтение трассы. Прочитано вызовов: %1.</translation>
    </message>
    <message>
        <source>Timing %1 = %2 on %3…</source>
        <translation>Замер при %1 = %2 на %3…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись файла %1…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Компиляция…</translation>
    </message>
    <message>
        <source>Linking…</source>
        <translation>Компоновка…</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Сборка…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>Извлечение…</translation>
    </message>
    <message>
        <source>The trace lacks the contents of memory for this.</source>
        <translation>В трассе нет нужного для этого содержимого памяти.</translation>
    </message>
    <message>
        <source>Peaks measured: %1 of %2.</source>
        <translation>Измерено пиков: %1 из %2.</translation>
    </message>
    <message>
        <source>The build failed on %1.</source>
        <translation>Сборка на %1 не удалась.</translation>
    </message>
    <message>
        <source>Timing…</source>
        <translation>Замер времени…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Симуляция…</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>Тюнинг…</translation>
    </message>
    <message>
        <source>Recording it again runs: %1</source>
        <translation>При повторной записи будет выполнено: %1</translation>
    </message>
    <message>
        <source>Faulty: uninitialized value</source>
        <translation>С ошибкой: нет инициализации</translation>
    </message>
    <message>
        <source>There is no report yet. Build, run or analyse something first.</source>
        <translation>Отчёта пока нет. Сначала выполните сборку, прогон или анализ.</translation>
    </message>
    <message>
        <source>Profiling…</source>
        <translation>Профилирование…</translation>
    </message>
    <message>
        <source>Waiting for a device…</source>
        <translation>Ожидание устройства…</translation>
    </message>
    <message>
        <source>%1 holds no kernel, neither as code nor in a string.</source>
        <translation>В %1 нет ядер — ни в виде кода, ни в строковых литералах.</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s strings with kernels, by --string or by &quot;strings&quot; in a project:</source>
        <translation>Выберите один из строковых литералов файла, содержащих ядра, опцией --string или ключом &quot;strings&quot; в проекте:</translation>
    </message>
    <message>
        <source>%1, at line %2: %3</source>
        <translation>%1, в строке %2: %3</translation>
    </message>
    <message>
        <source>%1: This change cannot be written into the string. Make it by hand: %2</source>
        <translation>%1: это изменение нельзя записать в строковый литерал. Внесите его вручную: %2</translation>
    </message>
    <message>
        <source>No platform was found in this text. Use the output of clinfo.</source>
        <translation>В этом тексте не найдено ни одной платформы. Используйте вывод clinfo.</translation>
    </message>
    <message>
        <source>%1 bits (%2)</source>
        <translation>%1 бит (%2)</translation>
    </message>
    <message>
        <source>There is no name here that this program declares.</source>
        <translation>Здесь нет имени, объявленного в этой программе.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is in use there already.</source>
        <translation>Имя «%1» там уже используется.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is also used where it cannot be edited safely, so nothing was renamed.</source>
        <translation>Имя «%1» используется и там, где его нельзя безопасно изменить, поэтому ничего не переименовано.</translation>
    </message>
    <message>
        <source>Only OpenCL C is formatted, and this file has it inside strings.</source>
        <translation>Форматируется только OpenCL C, а в этом файле он находится внутри строковых литералов.</translation>
    </message>
    <message>
        <source>%1: This format is only read. Use one of %2.</source>
        <translation>%1: этот формат поддерживается только для чтения. Используйте один из следующих: %2.</translation>
    </message>
    <message>
        <source>This is not a valid %1 file: %2.</source>
        <translation>Некорректный файл %1: %2.</translation>
    </message>
    <message>
        <source>it holds no array</source>
        <translation>в нём нет массивов</translation>
    </message>
    <message>
        <source>Name one of the file&apos;s arrays, with &quot;array&quot; or as in &quot;x.npz, NAME&quot;: %1</source>
        <translation>Укажите один из массивов файла ключом &quot;array&quot; или в виде «x.npz, ИМЯ»: %1</translation>
    </message>
    <message>
        <source>its header cannot be read</source>
        <translation>не удалось прочитать его заголовок</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>неверная контрольная сумма</translation>
    </message>
    <message>
        <source>its size is not that of its header</source>
        <translation>его размер не соответствует заголовку</translation>
    </message>
    <message>
        <source>Only an .npz file has named arrays.</source>
        <translation>Именованные массивы бывают только в файле .npz.</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>не удалось декодировать пиксели</translation>
    </message>
    <message>
        <source>The file has several pages. Save the one that is meant, or all as an .npy file.</source>
        <translation>В файле несколько страниц. Сохраните нужную отдельно или все вместе в файле .npy.</translation>
    </message>
    <message>
        <source>Every launch is switched off.</source>
        <translation>Все запуски отключены.</translation>
    </message>
    <message>
        <source>Same results as run %1.</source>
        <translation>Результаты те же, что в прогоне %1.</translation>
    </message>
    <message>
        <source>The launch changed nothing.</source>
        <translation>Запуск ничего не изменил.</translation>
    </message>
    <message>
        <source>Its arguments are guessed, and the kernel may have returned early. Check its sizes, flags and inputs.</source>
        <translation>Его аргументы подобраны автоматически, и ядро могло завершиться досрочно. Проверьте размеры, флаги и входные данные.</translation>
    </message>
    <message>
        <source>NaN or infinite values in %1: %2 (before the run: %3).</source>
        <translation>Значений NaN или Inf в %1: %2, до прогона — %3.</translation>
    </message>
    <message>
        <source>Guessed inputs may be outside what the kernel takes. Load real data, or set the arguments.</source>
        <translation>Подобранные входные данные могут быть недопустимы для ядра. Загрузите реальные данные или задайте аргументы.</translation>
    </message>
    <message>
        <source>&quot;Who Wrote This?&quot; in the Data panel stops at the line that made one.</source>
        <translation>Команда «Кто это записал?» на панели «Данные» остановится на строке, где получено такое значение.</translation>
    </message>
    <message>
        <source>%1 takes only %2.</source>
        <translation>%1 выполняется всего %2.</translation>
    </message>
    <message>
        <source>Much of that is the cost of any launch. Use a larger size before you compare times.</source>
        <translation>Во многом это накладные расходы любого запуска. Прежде чем сравнивать время, увеличьте размер.</translation>
    </message>
    <message>
        <source>The time of %1 is uncertain: between %2 and %3.</source>
        <translation>Время %1 измерено неточно: от %2 до %3.</translation>
    </message>
    <message>
        <source>Close other work on the device, or set more repeats in the settings.</source>
        <translation>Остановите другие задачи на устройстве или увеличьте число замеров в настройках.</translation>
    </message>
    <message>
        <source>other sizes, %1× the time</source>
        <translation>другие размеры, время — %1× от исходного</translation>
    </message>
    <message>
        <source>This file defines names that are missing. List it before the source, in the project&apos;s sources.</source>
        <translation>Этот файл определяет недостающие имена. Укажите его в исходных файлах проекта раньше того, где они нужны.</translation>
    </message>
    <message>
        <source>%1 has no build of any kernel of this source.</source>
        <translation>В %1 нет сборки ни одного ядра из этого исходного кода.</translation>
    </message>
    <message>
        <source>Take Build Options from a Trace…</source>
        <translation>Взять опции сборки из трассы…</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>Чтение трассы…</translation>
    </message>
    <message>
        <source>The application built these kernels without any option.</source>
        <translation>Приложение собрало эти ядра без опций.</translation>
    </message>
    <message>
        <source>&quot;Check for Faults&quot; finds the line.</source>
        <translation>Строку найдёт команда «Проверить на ошибки».</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Выборка замеров</translation>
    </message>
    <message numerus="yes">
        <source>Pipeline of %1 {step|steps}</source>
        <translation>
            <numerusform>Конвейер из %1 шага</numerusform>
            <numerusform>Конвейер из %1 шагов</numerusform>
            <numerusform>Конвейер из %1 шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>No target is a Slurm cluster. Add one under Devices ▸ Targets.</source>
        <translation>Среди целевых систем нет кластера Slurm. Добавьте его в меню «Устройства ▸ Целевые системы».</translation>
    </message>
    <message>
        <source>This source uses names that are defined in these files: %1</source>
        <translation>Этот код использует имена, которые определены в файлах: %1</translation>
    </message>
    <message>
        <source>%1 is not a Slurm cluster.</source>
        <translation>%1 — не кластер Slurm.</translation>
    </message>
    <message>
        <source>%1 is not an object file. Compile its source to SPIR first.</source>
        <translation>%1 — не объектный файл. Сначала скомпилируйте его исходный код в SPIR.</translation>
    </message>
    <message>
        <source>Supported since</source>
        <translation>Поддержка начиная с</translation>
    </message>
    <message>
        <source>uninitialized</source>
        <translation>не инициализировано</translation>
    </message>
    <message>
        <source>%1 branches on an uninitialized value</source>
        <translation>%1 выполняет ветвление по неинициализированному значению</translation>
    </message>
    <message>
        <source>%1 takes an address from an uninitialized value</source>
        <translation>%1 вычисляет адрес из неинициализированного значения</translation>
    </message>
    <message>
        <source>%1 writes an uninitialized value</source>
        <translation>%1 записывает неинициализированное значение</translation>
    </message>
    <message>
        <source>%1 is not a source of this program.</source>
        <translation>%1 не входит в исходные файлы этой программы.</translation>
    </message>
    <message>
        <source>Offset in the parent&apos;s elements</source>
        <translation>Смещение в элементах родителя</translation>
    </message>
    <message>
        <source>Capacity in packets</source>
        <translation>Ёмкость в пакетах</translation>
    </message>
    <message>
        <source>Folder of cldeck on the target</source>
        <translation>Папка cldeck на целевой системе</translation>
    </message>
    <message>
        <source>different inputs</source>
        <translation>другие входные данные</translation>
    </message>
    <message>
        <source>Run %1 had different inputs or sizes.</source>
        <translation>В прогоне %1 были другие входные данные или размеры.</translation>
    </message>
    <message>
        <source>Results differ from run %1.</source>
        <translation>Результаты не такие, как в прогоне %1.</translation>
    </message>
    <message>
        <source>Timing and origin</source>
        <translation>Время и источник</translation>
    </message>
    <message>
        <source>Completion observed at</source>
        <translation>Завершение замечено</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a valid object.</source>
        <translation>Значение %1 — %2, а это недействительный объект.</translation>
    </message>
    <message>
        <source>%1 was created with %2.</source>
        <translation>Объект %1 создан с %2.</translation>
    </message>
    <message>
        <source>%1, created at call %2, is never released. References left: %3</source>
        <translation>Объект %1, созданный в вызове %2, так и не освобождён. Осталось ссылок: %3</translation>
    </message>
    <message>
        <source>Created by</source>
        <translation>Создан вызовом</translation>
    </message>
    <message>
        <source>No completion observed</source>
        <translation>Завершение не замечено</translation>
    </message>
    <message>
        <source>Maximum depth</source>
        <translation>Макс. глубина</translation>
    </message>
    <message>
        <source>A device&apos;s timestamps are invalid, so each of its commands is shown until its completion was observed.</source>
        <translation>Метки времени одного из устройств некорректны, поэтому каждая его команда показана до момента, когда было замечено её завершение.</translation>
    </message>
    <message>
        <source>Transfers overlapping kernels</source>
        <translation>Передачи одновременно с ядрами</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Рекомендация</translation>
    </message>
    <message>
        <source>The top kernel is %1, with %2.</source>
        <translation>Самое затратное ядро — %1: %2.</translation>
    </message>
    <message>
        <source>The remaining candidates are unlikely to be faster.</source>
        <translation>Оставшиеся кандидаты вряд ли окажутся быстрее.</translation>
    </message>
    <message>
        <source>Check finds a sum that is never initialized</source>
        <translation>Проверка находит неинициализированную сумму</translation>
    </message>
    <message>
        <source>At call %1: %2 allocated, %3 host to device, %4 device to host</source>
        <translation>На вызове %1: выделено %2, на устройство — %3, с устройства — %4</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Завершена</translation>
    </message>
    <message>
        <source>nothing was edited</source>
        <translation>правок не было</translation>
    </message>
    <message>
        <source>not confirmed, %1× the time</source>
        <translation>не подтверждено, время %1×</translation>
    </message>
    <message>
        <source>The macro %1 uses &quot;%2&quot;, so nothing was renamed.</source>
        <translation>Макрос %1 использует «%2», поэтому ничего не переименовано.</translation>
    </message>
    <message>
        <source>The new name would cause an error, so nothing was renamed: %1</source>
        <translation>Новое имя вызвало бы ошибку, поэтому ничего не переименовано: %1</translation>
    </message>
    <message>
        <source>The picture is neither grey nor RGB, and converting it would lose precision. Save it without compression, or as an .npy file.</source>
        <translation>Картинка не серая и не RGB, а при преобразовании потерялась бы точность. Сохраните её без сжатия или как файл .npy.</translation>
    </message>
    <message>
        <source>The host program adds to this string or changes it, so it may build another text. To get that text, record the program and extract the launch.</source>
        <translation>Хост-программа дополняет или изменяет эту строку и может собирать другой текст. Чтобы получить его, запишите программу и извлеките запуск.</translation>
    </message>
    <message>
        <source>Both were timed again, interleaved.</source>
        <translation>Оба измерены заново, поочерёдно.</translation>
    </message>
    <message>
        <source>The loader is %1.</source>
        <translation>Загрузчик — %1.</translation>
    </message>
    <message>
        <source>The tuned defines give the kernels&apos; types more than %1 forms.</source>
        <translation>Подбираемые макросы дают больше вариантов типов ядер, чем %1.</translation>
    </message>
    <message>
        <source>The job has no types for this device and these defines. Name a folder with cldeck-lsp in the target.</source>
        <translation>В задании нет типов для этого устройства и этих макросов. Укажите в целевой системе папку с cldeck-lsp.</translation>
    </message>
    <message>
        <source>%1 has Slurm %2, and working on a node takes 22.05 or later. Batch jobs work.</source>
        <translation>На %1 установлен Slurm %2, а для работы на узле нужна версия 22.05 или новее. Пакетные задания работают.</translation>
    </message>
    <message>
        <source>With OpenSSH %1, cldeck cannot ask for a password or a code. Use a key that needs none or is in an agent, or OpenSSH 8.4 or later.</source>
        <translation>С OpenSSH %1 cldeck не может запросить пароль или код. Используйте ключ без пароля, ключ из агента или OpenSSH 8.4 и новее.</translation>
    </message>
    <message>
        <source>Problems that such calls could explain are not looked for: missing dependencies, unset arguments, uninitialized memory and accepted uses after a release.</source>
        <translation>Проблемы, которые могут объясняться такими вызовами, не ищутся: пропущенные зависимости, незаданные аргументы, неинициализированная память и принятое драйвером использование после освобождения.</translation>
    </message>
    <message>
        <source>Call %1 runs a command buffer, whose launches cannot be extracted.</source>
        <translation>Вызов %1 выполняет буфер команд, запуски из которого извлечь нельзя.</translation>
    </message>
    <message>
        <source>It is an object that no recorded function has made, or that has been released.</source>
        <translation>Этот объект не создан ни одной записанной функцией или уже освобождён.</translation>
    </message>
    <message>
        <source>what command buffers and unrecorded extensions write is not compared.</source>
        <translation>то, что пишут буферы команд и незаписываемые расширения, не сравнивается.</translation>
    </message>
    <message>
        <source>Argument %1 of %2 is given %3 bytes, but its type %4 has %5.</source>
        <translation>Аргументу %1 ядра %2 передано байт: %3, а размер его типа %4 — %5.</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3, but that memory is %4.</source>
        <translation>%1 читает %2 через аргумент %3, но эта память создана с %4.</translation>
    </message>
    <message>
        <source>%1 writes %2 as its argument %3, but that memory is %4.</source>
        <translation>%1 пишет в %2 через аргумент %3, но эта память создана с %4.</translation>
    </message>
    <message>
        <source>%1 gets %2 both as %3, to read, and as %4, to write. OpenCL leaves the result undefined.</source>
        <translation>%1 получает %2 и как %3 для чтения, и как %4 для записи. В OpenCL результат не определён.</translation>
    </message>
    <message>
        <source>Thread %1 set argument %2 of %3 at call %4, and thread %5 replaced it before the launch. Unless that is meant, give each thread a kernel of its own.</source>
        <translation>Поток %1 задал аргумент %2 у %3 в вызове %4, а поток %5 заменил его до запуска. Если так не задумано, дайте каждому потоку своё ядро.</translation>
    </message>
    <message>
        <source>%1 is a user event, which has no times.</source>
        <translation>%1 — пользовательское событие, у него нет отметок времени.</translation>
    </message>
    <message>
        <source>%1 was created without %2.</source>
        <translation>Объект %1 создан без %2.</translation>
    </message>
    <message>
        <source>The command of call %1 had not ended. Wait for %2 first.</source>
        <translation>Команда вызова %1 ещё не завершилась. Сначала дождитесь %2.</translation>
    </message>
    <message>
        <source>param_value_size is %1, and %2 takes %3 bytes.</source>
        <translation>param_value_size равен %1, а для %2 нужно байт: %3.</translation>
    </message>
    <message>
        <source>The program was not built from source with -cl-kernel-arg-info.</source>
        <translation>Программа не была собрана из исходного кода с -cl-kernel-arg-info.</translation>
    </message>
    <message>
        <source>The query was for %1.</source>
        <translation>Запрашивалось %1.</translation>
    </message>
    <message>
        <source>Problems and advice that need a kernel&apos;s source were not looked for: %1</source>
        <translation>Проблемы и советы, для которых нужен исходный код ядра, не искались: %1</translation>
    </message>
    <message>
        <source>The host memory of %1 (call %2) changed before the program had waited for that write. Wait first, or pass CL_TRUE.</source>
        <translation>Память хоста для %1 (вызов %2) изменилась раньше, чем программа дождалась этой записи. Сначала дождитесь её или передайте CL_TRUE.</translation>
    </message>
    <message>
        <source>%1 reads a part of %2 that nothing has written.</source>
        <translation>%1 читает часть %2, в которую ничего не записано.</translation>
    </message>
    <message>
        <source>Semaphores</source>
        <translation>Семафоры</translation>
    </message>
    <message>
        <source>Wrong argument size</source>
        <translation>Неверный размер аргумента</translation>
    </message>
    <message>
        <source>Wrong buffer size</source>
        <translation>Неверный размер буфера</translation>
    </message>
    <message>
        <source>Uninitialized memory</source>
        <translation>Неинициализированная память</translation>
    </message>
    <message>
        <source>Image read and written</source>
        <translation>Чтение и запись одного изображения</translation>
    </message>
    <message>
        <source>Conflicting memory flags</source>
        <translation>Противоречие флагам памяти</translation>
    </message>
    <message>
        <source>Host memory changed</source>
        <translation>Память хоста изменена</translation>
    </message>
    <message>
        <source>Replaced argument</source>
        <translation>Подменённый аргумент</translation>
    </message>
    <message>
        <source>%1 takes %2 as %3, whose type %4 has %5 bytes. The buffer&apos;s %6 bytes are no multiple of that.</source>
        <translation>%1 получает %2 как %3, а размер типа %4 в байтах — %5. Размер буфера, %6, ему не кратен.</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3, but nothing has written that memory.</source>
        <translation>%1 читает %2 через аргумент %3, но в эту память ничего не записано.</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3 beyond the first %4 bytes, but nothing has written the rest.</source>
        <translation>%1 читает %2 через аргумент %3 дальше байта %4, но в остальную часть ничего не записано.</translation>
    </message>
    <message>
        <source>Fetching binaries takes long</source>
        <translation>Получение бинарного кода идёт долго</translation>
    </message>
    <message>
        <source>Queries for the binaries of programs, or for their sizes, take %1 in all.</source>
        <translation>Запросы бинарного кода программ и его размера занимают в сумме %1.</translation>
    </message>
    <message>
        <source>A driver may compile every kernel for such a query. Fetch a binary only to fill a cache, and leave unused kernels out of its program.</source>
        <translation>Ради такого запроса драйвер может скомпилировать все ядра. Запрашивайте бинарный код только для кэша и уберите из программы неиспользуемые ядра.</translation>
    </message>
    <message>
        <source>Blocking transfers whose next command waits for them anyway: %1.</source>
        <translation>Блокирующих передач, которых следующая команда и так дожидается: %1.</translation>
    </message>
    <message>
        <source>%1 has work for only %2 of the %3 work-groups that the device can run side by side.</source>
        <translation>Устройство может выполнять одновременно рабочих групп: %3, а у %1 работы только на %2.</translation>
    </message>
    <message>
        <source>Launches are mostly padding</source>
        <translation>Запуски в основном холостые</translation>
    </message>
    <message>
        <source>Bring the global size down to what the data needs. Work-items out of range may do less than the others, so the gain may be smaller.</source>
        <translation>Уменьшите глобальный размер до того, что нужно данным. Рабочие элементы вне диапазона могут делать меньше остальных, поэтому выигрыш может быть меньше.</translation>
    </message>
    <message>
        <source>In %1, only %2 of %3 work-items write a result.</source>
        <translation>В %1 результат пишут только %2 из %3 рабочих элементов.</translation>
    </message>
    <message>
        <source>Launches in which most work-items are out of range: %1.</source>
        <translation>Запусков, в которых большинство рабочих элементов вне диапазона: %1.</translation>
    </message>
    <message>
        <source>Reading the kernels&apos; sources…</source>
        <translation>Чтение исходного кода ядер…</translation>
    </message>
    <message>
        <source>cldeck&apos;s recorder</source>
        <translation>Регистратор cldeck</translation>
    </message>
    <message>
        <source>A trial recording is empty.</source>
        <translation>Пробная запись пуста.</translation>
    </message>
    <message>
        <source>See that cldeck&apos;s libraries are installed, and that nothing preloads another OpenCL.</source>
        <translation>Проверьте, что библиотеки cldeck установлены и что другой OpenCL не загружается заранее.</translation>
    </message>
    <message>
        <source>Recording works, also as a layer.</source>
        <translation>Запись работает, в том числе как слой.</translation>
    </message>
    <message>
        <source>Recording works, but not as a layer.</source>
        <translation>Запись работает, но не как слой.</translation>
    </message>
    <message>
        <source>This loader does not take the layer, so --layer-only records nothing.</source>
        <translation>Этот загрузчик не принимает слой, поэтому с --layer-only ничего не запишется.</translation>
    </message>
    <message>
        <source>The data has pointers into shared memory, which this device lacks.</source>
        <translation>В данных есть указатели на общую память, которой нет у этого устройства.</translation>
    </message>
    <message>
        <source>It needs one entry for the sources, and one for each of &quot;link&quot;.</source>
        <translation>Нужен один элемент для исходников и по одному для каждого файла из &quot;link&quot;.</translation>
    </message>
    <message>
        <source>What launches left in memory was computed by a replay, and not recorded.</source>
        <translation>Содержимое памяти после запусков вычислено воспроизведением, а не записано.</translation>
    </message>
    <message>
        <source>The trace has been trimmed, and lacks its first commands.</source>
        <translation>Трасса обрезана, и в ней нет первых команд.</translation>
    </message>
    <message>
        <source>The command lines of its processes, and their folder: %1 in %2</source>
        <translation>Командные строки её процессов и их папка: %1 в %2</translation>
    </message>
    <message>
        <source>The values of these environment variables: %1</source>
        <translation>Значения этих переменных окружения: %1</translation>
    </message>
    <message>
        <source>The source, options and build logs of programs: %1</source>
        <translation>Исходный код, опции и журналы сборки программ: %1</translation>
    </message>
    <message>
        <source>The text and the paths of headers from: %1</source>
        <translation>Текст и пути заголовков из: %1</translation>
    </message>
    <message>
        <source>The compiled code of programs: %1</source>
        <translation>Скомпилированный код программ: %1</translation>
    </message>
    <message>
        <source>The values that were passed to kernels and fills</source>
        <translation>Значения, переданные ядрам и командам заполнения</translation>
    </message>
    <message>
        <source>The contents of buffers and images: %1, compressed</source>
        <translation>Содержимое буферов и изображений: %1 в сжатом виде</translation>
    </message>
    <message>
        <source>Call stacks, with the names of functions and source files in: %1</source>
        <translation>Стеки вызовов с именами функций и исходных файлов из: %1</translation>
    </message>
    <message>
        <source>The names of ranges: %1</source>
        <translation>Имена интервалов: %1</translation>
    </message>
    <message>
        <source>The time of the run, and its devices and drivers: %1</source>
        <translation>Время прогона, его устройства и драйверы: %1</translation>
    </message>
    <message>
        <source>The parameters of kernels have no names and types. To ask the driver for them, record with --argument-info. %1</source>
        <translation>У параметров ядер нет имён и типов. Чтобы запросить их у драйвера, запишите трассу с --argument-info. %1</translation>
    </message>
    <message>
        <source>The trace has no call in this period.</source>
        <translation>В трассе нет вызовов за этот период.</translation>
    </message>
    <message>
        <source>The earlier commands are kept, folded away, because a replay needs them.</source>
        <translation>Более ранние команды сохранены в свёрнутом виде: они нужны для воспроизведения.</translation>
    </message>
    <message>
        <source>call %1 reads other data, but only traces with data tell whether a launch has written that.</source>
        <translation>вызов %1 читает другие данные, но только по трассам с данными видно, записал ли их какой-либо запуск.</translation>
    </message>
    <message>
        <source>The host reads it at call %1. The last launch to write it is of %2, at call %3, but the cause may be an earlier one: %4</source>
        <translation>Хост читает это в вызове %1. Последним туда писал запуск %2 в вызове %3, но причиной может быть и более ранний: %4</translation>
    </message>
    <message>
        <source>the trace has no result to compare with.</source>
        <translation>в трассе нет результатов для сравнения.</translation>
    </message>
    <message>
        <source>The results are identical.</source>
        <translation>Результаты совпадают полностью.</translation>
    </message>
    <message>
        <source>The results are within the tolerance.</source>
        <translation>Результаты в пределах допуска.</translation>
    </message>
    <message>
        <source>Launches: %1. Reads that were compared: %2.</source>
        <translation>Запусков: %1. Сравнено чтений: %2.</translation>
    </message>
    <message>
        <source>The trace has no launch of &quot;%1&quot; that was seen to end.</source>
        <translation>В трассе нет ни одного запуска &quot;%1&quot;, завершение которого было замечено.</translation>
    </message>
    <message>
        <source>The first NaN or infinity is made by %1, at call %2, in %3[%4].</source>
        <translation>Первое значение NaN или бесконечность создаёт %1 в вызове %2, в %3[%4].</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Именованные интервалы</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>На хосте</translation>
    </message>
    <message>
        <source>Named range</source>
        <translation>Именованный интервал</translation>
    </message>
    <message>
        <source>The first NaN is made by %1, at call %2, in %3[%4].</source>
        <translation>Первое значение NaN создаёт %1 в вызове %2, в %3[%4].</translation>
    </message>
    <message>
        <source>The first infinity is made by %1, at call %2, in %3[%4].</source>
        <translation>Первую бесконечность создаёт %1 в вызове %2, в %3[%4].</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>Не удалось прочитать %1.</translation>
    </message>
    <message>
        <source>%1[%2] is %3 (%4), and %5 (%6). Elements that differ: %7.</source>
        <translation>%1[%2] равно %3 (%4) и %5 (%6). Различающихся элементов: %7.</translation>
    </message>
    <message>
        <source>After the command buffer of call %1: %2</source>
        <translation>После буфера команд из вызова %1: %2</translation>
    </message>
    <message>
        <source>%1 differs, and a second run with other contents in new memory has failed.</source>
        <translation>%1 отличается, а второй прогон с другим содержимым новой памяти не удался.</translation>
    </message>
    <message>
        <source>%1 differs only where the replay has written nothing. The recording may hold leftovers there.</source>
        <translation>%1 отличается только там, куда воспроизведение ничего не записало. В записи там могут быть остатки старых данных.</translation>
    </message>
    <message>
        <source>%1 differs from run to run, or with what new memory happens to hold.</source>
        <translation>%1 меняется от прогона к прогону или зависит от случайного содержимого новой памяти.</translation>
    </message>
    <message>
        <source>%1 differs, by no more than rounding can pile up to. A replay on two devices can tell. Largest error: %2.</source>
        <translation>%1 отличается, но не больше, чем может накопить округление. Ответ даст воспроизведение на двух устройствах. Наибольшая ошибка: %2.</translation>
    </message>
    <message>
        <source>On %1, %2[%3] differs from run to run, with the same inputs.</source>
        <translation>На %1 значение %2[%3] меняется от прогона к прогону при тех же входных данных.</translation>
    </message>
    <message>
        <source>The bytes of %1 differ, but its type is not known, and as floats they match.</source>
        <translation>Байты %1 различаются, но его тип неизвестен, а как числа с плавающей точкой они совпадают.</translation>
    </message>
    <message>
        <source>%1 is beyond the tolerance, but rounding the inputs otherwise moves it as far. Largest error: %2.</source>
        <translation>%1 выходит за допуск, но иное округление входных данных сдвигает его настолько же. Наибольшая ошибка: %2.</translation>
    </message>
    <message>
        <source>%1 is within what relaxed and native functions may be off by. Largest error: %2.</source>
        <translation>%1 в пределах погрешности, допустимой для нестрогих и аппаратных функций. Наибольшая ошибка: %2.</translation>
    </message>
    <message>
        <source>Without native functions and relaxed math, the devices agree.</source>
        <translation>Без аппаратных функций и нестрогой математики устройства дают одно и то же.</translation>
    </message>
    <message>
        <source>The command buffer copies to or from the host.</source>
        <translation>Буфер команд копирует данные на хост или с хоста.</translation>
    </message>
    <message>
        <source>What %1 holds here is not known: it was not recorded, or comes from a launch that did not run.</source>
        <translation>Содержимое %1 здесь неизвестно: оно не записано или получено из запуска, который не был выполнен.</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Выполнен</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Not deterministic</source>
        <translation>Недетерминирован</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Отличается</translation>
    </message>
    <message>
        <source>only a part of the run was replayed (%1).</source>
        <translation>воспроизведена только часть прогона (%1).</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>The replay ended at call %1, which launches %2.</source>
        <translation>Воспроизведение прервалось на вызове %1, который запускает %2.</translation>
    </message>
    <message>
        <source>Replaying launch %1 of %2…</source>
        <translation>Воспроизведение запуска %1 из %2…</translation>
    </message>
    <message>
        <source>The worker on %1 has ended in the middle of the replay.</source>
        <translation>Рабочий процесс на %1 завершился посреди воспроизведения.</translation>
    </message>
    <message>
        <source>The trace has neither the source nor a binary of its program.</source>
        <translation>В трассе нет ни исходного кода, ни бинарного файла этой программы.</translation>
    </message>
    <message>
        <source>The application loaded its program as a binary for %1. Record it from source.</source>
        <translation>Приложение загрузило программу как бинарный файл для %1. Запишите его со сборкой из исходного кода.</translation>
    </message>
    <message>
        <source>Its program is %1, which this device does not take.</source>
        <translation>Программа дана в формате %1, который это устройство не принимает.</translation>
    </message>
    <message>
        <source>Argument %1 cannot be replayed. %2</source>
        <translation>Аргумент %1 нельзя воспроизвести. %2</translation>
    </message>
    <message>
        <source>Call %1 cannot be replayed on %2. %3</source>
        <translation>Вызов %1 нельзя воспроизвести на %2. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no memory argument of call %2, and no buffer or image.</source>
        <translation>&quot;%1&quot; не является ни аргументом-памятью вызова %2, ни буфером, ни изображением.</translation>
    </message>
    <message>
        <source>%1 became %2 in launch %3, of %4, at call %5.</source>
        <translation>%1 стало равно %2 в запуске %3 ядра %4, в вызове %5.</translation>
    </message>
    <message>
        <source>%1 became %2 through %3, at call %4.</source>
        <translation>%1 стало равно %2 из-за %3 в вызове %4.</translation>
    </message>
    <message>
        <source>Calls count from 0, and the trace has %1.</source>
        <translation>Вызовы нумеруются с 0, а всего их в трассе: %1.</translation>
    </message>
    <message>
        <source>Nothing was known to be in it at this call.</source>
        <translation>На момент этого вызова содержимое неизвестно.</translation>
    </message>
    <message>
        <source>There is no %1: the elements count from 0, and there are %2.</source>
        <translation>Элемента %1 нет: элементы нумеруются с 0, а всего их: %2.</translation>
    </message>
    <message>
        <source>The inputs and the expected results come from a replay on %1.</source>
        <translation>Входные данные и ожидаемые результаты получены воспроизведением на %1.</translation>
    </message>
    <message>
        <source>The application&apos;s build failed with %1.</source>
        <translation>Сборка в приложении завершилась ошибкой %1.</translation>
    </message>
    <message>
        <source>Whether this project fails too was not tried, and may depend on the device.</source>
        <translation>Даёт ли ошибку и этот проект, не проверялось; это может зависеть от устройства.</translation>
    </message>
    <message>
        <source>This project builds on the same device. Its options are &quot;%1&quot; in place of &quot;%2&quot;, cldeck finds its headers in place of the driver, and it is built in one step.</source>
        <translation>Этот проект на том же устройстве собирается. Его опции — &quot;%1&quot; вместо &quot;%2&quot;, заголовки ищет cldeck, а не драйвер, и сборка идёт в один шаг.</translation>
    </message>
    <message>
        <source>A replay takes one device or two.</source>
        <translation>Для воспроизведения нужно одно или два устройства.</translation>
    </message>
    <message>
        <source>%1 has no contents of memory, so it cannot be replayed. Record the inputs.</source>
        <translation>В %1 нет содержимого памяти, поэтому воспроизвести её нельзя. Запишите входные данные.</translation>
    </message>
    <message>
        <source>The application has fetched functions that are not recorded, so the replay may lack commands.</source>
        <translation>Приложение запросило функции, которые не записываются, поэтому в воспроизведении может не хватать команд.</translation>
    </message>
    <message>
        <source>Wrote %1: %2 in place of %3.</source>
        <translation>Записан файл %1: %2 вместо %3.</translation>
    </message>
    <message>
        <source>Whoever gets it can read:</source>
        <translation>Получатель сможет прочитать:</translation>
    </message>
    <message>
        <source>There is nothing to advise. Repeated uploads are found only with inputs or data.</source>
        <translation>Советов нет. Повторные загрузки находятся только при записи входных данных или всех данных.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 {project|projects} into %2.</source>
        <translation>
            <numerusform>В %2 записан %1 проект.</numerusform>
            <numerusform>В %2 записано %1 проекта.</numerusform>
            <numerusform>В %2 записано %1 проектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no result to show.</source>
        <translation>Нет результата для показа.</translation>
    </message>
    <message>
        <source>The application has neither loaded nor fetched a binary of this program. Open its build in the workbench to get one.</source>
        <translation>Приложение не загружало и не запрашивало бинарный файл этой программы. Чтобы получить его, откройте её сборку на стенде.</translation>
    </message>
    <message>
        <source>Launches that were compared: %1 of %2.</source>
        <translation>Сравнено запусков: %1 из %2.</translation>
    </message>
    <message>
        <source>Reads: %1.</source>
        <translation>Чтений: %1.</translation>
    </message>
    <message>
        <source>The launch has other sizes: %1.</source>
        <translation>У запуска другие размеры: %1.</translation>
    </message>
    <message>
        <source>Argument %1 is no %2.</source>
        <translation>Аргумент %1 не имеет типа %2.</translation>
    </message>
    <message>
        <source>The condition %1 does not hold.</source>
        <translation>Условие %1 не выполняется.</translation>
    </message>
    <message>
        <source>Override %1 is in use for %2.</source>
        <translation>Подмена %1 применяется к %2.</translation>
    </message>
    <message>
        <source>The overrides stay as they were. %1</source>
        <translation>Подмены остаются прежними. %1</translation>
    </message>
    <message>
        <source>The program was built with other options: %1</source>
        <translation>Программа собрана с другими параметрами: %1</translation>
    </message>
    <message>
        <source>It runs on another device: %1.</source>
        <translation>Он выполняется на другом устройстве: %1.</translation>
    </message>
    <message>
        <source>The source does not build: %1</source>
        <translation>Исходный код не собирается: %1</translation>
    </message>
    <message>
        <source>The driver refuses the launch with %1.</source>
        <translation>Драйвер отклоняет запуск с ошибкой %1.</translation>
    </message>
    <message>
        <source>Override %1 was not used for a launch of %2.</source>
        <translation>Подмена %1 не применена к одному из запусков %2.</translation>
    </message>
    <message>
        <source>A header&apos;s name must be that of a file, without a folder.</source>
        <translation>Имя заголовка должно быть именем файла без папки.</translation>
    </message>
    <message>
        <source>Other options need a source to build.</source>
        <translation>Для других параметров нужен исходный код.</translation>
    </message>
    <message>
        <source>%1 is no integer type.</source>
        <translation>%1 — не целочисленный тип.</translation>
    </message>
    <message>
        <source>Name the argument by its position, from 0.</source>
        <translation>Укажите аргумент по его номеру, считая с 0.</translation>
    </message>
    <message>
        <source>Build the program with these options: %1</source>
        <translation>Соберите программу с этими параметрами: %1</translation>
    </message>
    <message>
        <source>Launch %1 with the global size %2, and leave the local size to the driver.</source>
        <translation>Запускайте %1 с глобальным размером %2, а локальный оставьте драйверу.</translation>
    </message>
    <message>
        <source>Launch %1 with the global size %2 and the local size %3.</source>
        <translation>Запускайте %1 с глобальным размером %2 и локальным размером %3.</translation>
    </message>
    <message>
        <source>Give argument %1 of %2 this many bytes of local memory: %3.</source>
        <translation>Выделите аргументу %1 ядра %2 столько байтов локальной памяти: %3.</translation>
    </message>
    <message>
        <source>This is for the launches of %1 that now have the sizes %2.</source>
        <translation>Это относится к запускам %1, у которых сейчас размеры %2.</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>Необходимые условия: %1.</translation>
    </message>
    <message>
        <source>Data was wanted for these kernels, but none of that name was launched: %1</source>
        <translation>Для этих ядер запрошены данные, но ядра с такими именами не запускались: %1</translation>
    </message>
    <message>
        <source>No application is running in the Trace mode.</source>
        <translation>В режиме трассировки не выполняется ни одно приложение.</translation>
    </message>
    <message>
        <source>The offset of a launch cannot be put back.</source>
        <translation>Смещение запуска нельзя подставить.</translation>
    </message>
    <message>
        <source>The project is as it was extracted, so there is nothing to put back.</source>
        <translation>Проект не менялся после извлечения, поэтому подставлять нечего.</translation>
    </message>
    <message>
        <source>The edited source did not build in the application. The new trace has the log.</source>
        <translation>Изменённый исходный код не собрался в приложении. Журнал есть в новой трассе.</translation>
    </message>
    <message>
        <source>The driver refused a launch with your edit. The new trace has the call.</source>
        <translation>Драйвер отклонил запуск с вашей правкой. Этот вызов есть в новой трассе.</translation>
    </message>
    <message>
        <source>The application made no launch that your edit fits, so it ran without it.</source>
        <translation>В приложении не было запуска, к которому подходит ваша правка, поэтому оно работало без неё.</translation>
    </message>
    <message>
        <source>Of the %1 components that call %2 reads, only %3 are the same in each run, and were compared.</source>
        <translation>Из компонент, которые читает вызов %2 (их %1), сравнивались только одинаковые при каждом выполнении: %3.</translation>
    </message>
    <message>
        <source>Other options can be put back only into sources that the application builds alike. Extract a single launch.</source>
        <translation>Другие параметры можно подставить только в исходники, которые приложение собирает одинаково. Извлеките один запуск.</translation>
    </message>
    <message>
        <source>%1 takes positions from an atomic counter, in no fixed order.</source>
        <translation>%1 берёт позиции из атомарного счётчика в произвольном порядке.</translation>
    </message>
    <message>
        <source>%1 counts work-groups, whose size the launch leaves to the driver.</source>
        <translation>%1 считает рабочие группы, размер которых выбирает драйвер.</translation>
    </message>
    <message>
        <source>%1 has the same elements in another order, which atomic operations leave open.</source>
        <translation>В %1 те же элементы в другом порядке, который атомарные операции не определяют.</translation>
    </message>
    <message>
        <source>%1 differs, which may be harmless: %2</source>
        <translation>%1 отличается, но это может быть безвредно: %2</translation>
    </message>
    <message>
        <source>%1 differs, but other rounding moves it as far, as it does at a threshold. Largest error: %2.</source>
        <translation>%1 отличается, но другое округление меняет его так же сильно, как бывает у порога. Наибольшая ошибка: %2.</translation>
    </message>
    <message>
        <source>some results could not be compared, or differ for a reason that may be harmless (%1).</source>
        <translation>часть результатов не удалось сравнить, или они отличаются по причине, которая может быть безвредной (%1).</translation>
    </message>
    <message>
        <source>Comparing the application&apos;s results…</source>
        <translation>Сравнение результатов приложения…</translation>
    </message>
    <message>
        <source>Two runs without overrides cannot be shown to agree. %1</source>
        <translation>Не удаётся показать, что два выполнения без подмен совпадают. %1</translation>
    </message>
    <message>
        <source>Timing the application: run %1 of %2…</source>
        <translation>Замер времени приложения: выполнение %1 из %2…</translation>
    </message>
    <message>
        <source>It is faster alone, but not measurably so inside the application.</source>
        <translation>Отдельно оно быстрее, но внутри приложения разница неизмерима.</translation>
    </message>
    <message>
        <source>Building the changed program takes longer than it saves.</source>
        <translation>Сборка изменённой программы занимает больше времени, чем экономит.</translation>
    </message>
    <message>
        <source>The application as a whole takes longer with it.</source>
        <translation>С этой подменой приложение в целом работает дольше.</translation>
    </message>
    <message>
        <source>The application runs as it is.</source>
        <translation>Приложение выполняется без изменений.</translation>
    </message>
    <message>
        <source>On another of its launches: %1</source>
        <translation>На другом его запуске: %1</translation>
    </message>
    <message>
        <source>Nothing can vary: it depends on its local size, and has no padding and no tile constant.</source>
        <translation>Менять нечего: ядро зависит от локального размера, и в нём нет ни лишних рабочих элементов, ни констант тайла.</translation>
    </message>
    <message>
        <source>The launch itself cannot be verified alone. %1</source>
        <translation>Сам запуск нельзя проверить отдельно. %1</translation>
    </message>
    <message>
        <source>The conditions leave too much to try. List first the defines that they name.</source>
        <translation>Условия оставляют слишком много вариантов для перебора. Укажите первыми макросы, которые в них упомянуты.</translation>
    </message>
    <message>
        <source>Most have failed, so nothing can be said of the others. Their reasons may suggest a condition.</source>
        <translation>Большинство кандидатов не прошло, поэтому об остальных ничего сказать нельзя. Причины могут подсказать условие.</translation>
    </message>
    <message>
        <source>%1 was %2 already before call %3, and no recorded command has changed it since.</source>
        <translation>%1 было равно %2 ещё до вызова %3, и с тех пор ни одна записанная команда его не меняла.</translation>
    </message>
    <message>
        <source>This comes from a replay on %1.</source>
        <translation>Это получено воспроизведением на %1.</translation>
    </message>
    <message>
        <source>Recording the application…</source>
        <translation>Запись приложения…</translation>
    </message>
    <message>
        <source>Run again, the application launches no kernel.</source>
        <translation>При повторном выполнении приложение не запускает ни одного ядра.</translation>
    </message>
    <message>
        <source>The trace has no launch of %1.</source>
        <translation>В трассе нет запусков %1.</translation>
    </message>
    <message>
        <source>Tuning %1, kernel %2 of %3…</source>
        <translation>Тюнинг %1, ядро %2 из %3…</translation>
    </message>
    <message>
        <source>The application gives no source for it.</source>
        <translation>Приложение не передаёт его исходный код.</translation>
    </message>
    <message>
        <source>New sizes: %1.</source>
        <translation>Новые размеры: %1.</translation>
    </message>
    <message>
        <source>New options: %1</source>
        <translation>Новые параметры: %1</translation>
    </message>
    <message>
        <source>Tuned kernels</source>
        <translation>Ядра после тюнинга</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Nothing was found that keeps the results and saves time.</source>
        <translation>Не найдено ничего, что сохраняет результаты и экономит время.</translation>
    </message>
    <message>
        <source>The application takes %1 in place of %2.</source>
        <translation>Приложение выполняется за %1 вместо %2.</translation>
    </message>
    <message>
        <source>The kernels are faster, but the whole run is not measurably so: %1, against %2.</source>
        <translation>Ядра стали быстрее, но для всего выполнения разница неизмерима: %1 против %2.</translation>
    </message>
    <message>
        <source>From now on, start it with: %1</source>
        <translation>Теперь запускайте его так: %1</translation>
    </message>
    <message>
        <source>The application&apos;s next launches get the project as it is saved.</source>
        <translation>Следующие запуски в приложении получат проект в сохранённом виде.</translation>
    </message>
    <message>
        <source>Put the cursor on the #define of a value.</source>
        <translation>Поставьте курсор на #define со значением.</translation>
    </message>
    <message>
        <source>The header %1 has changed.</source>
        <translation>Заголовок %1 изменился.</translation>
    </message>
    <message>
        <source>It needs a source, local memory or a global size, and a local size needs a global one.</source>
        <translation>Нужен исходный код, локальная память или глобальный размер, а для локального размера нужен глобальный.</translation>
    </message>
    <message>
        <source>The values of arguments are not put back. They stay the application&apos;s own.</source>
        <translation>Значения аргументов не подставляются: остаются те, что задаёт приложение.</translation>
    </message>
    <message>
        <source>the application reads nothing that comes from %1.</source>
        <translation>приложение не читает ничего из того, что вычисляет %1.</translation>
    </message>
    <message>
        <source>It prints, and that cannot be compared.</source>
        <translation>Ядро выводит текст, а его сравнить нельзя.</translation>
    </message>
    <message>
        <source>New constants: %1. Make sure that other data does not need the old values.</source>
        <translation>Новые константы: %1. Убедитесь, что другим данным не нужны прежние значения.</translation>
    </message>
    <message>
        <source>%1 is not supported.</source>
        <translation>%1 не поддерживается.</translation>
    </message>
    <message>
        <source>It is launched from a callback.</source>
        <translation>Оно запускается из обратного вызова.</translation>
    </message>
    <message>
        <source>An override ran in its place.</source>
        <translation>Вместо него выполнялась подмена.</translation>
    </message>
    <message>
        <source>It failed on the device.</source>
        <translation>На устройстве произошёл сбой.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {warning|warnings}.</source>
        <translation>
            <numerusform>%1 предупреждение.</numerusform>
            <numerusform>%1 предупреждения.</numerusform>
            <numerusform>%1 предупреждений.</numerusform>
        </translation>
    </message>
    <message>
        <source>The device has found no fault in any work-item. Races, barriers and uninitialized private or local values are checked only as far as the simulator ran.</source>
        <translation>На устройстве ошибок не найдено ни в одном рабочем элементе. Гонки, барьеры и неинициализированные приватные и локальные значения проверены лишь в той части, которую выполнил симулятор.</translation>
    </message>
    <message>
        <source>Nothing was simulated. %1</source>
        <translation>Симуляция не выполнялась. %1</translation>
    </message>
    <message>
        <source>A divergent barrier could hang the device.</source>
        <translation>Из-за расходящегося барьера устройство могло бы зависнуть.</translation>
    </message>
    <message>
        <source>%1 was not checked on the device. %2</source>
        <translation>Ядро %1 не проверено на устройстве. %2</translation>
    </message>
    <message>
        <source>%1, on the device: all work-items (%2).</source>
        <translation>%1, на устройстве: все рабочие элементы (%2).</translation>
    </message>
    <message>
        <source>No launch leads to a statement that starts on line %1.</source>
        <translation>Ни один запуск не ведёт к оператору, который начинается в строке %1.</translation>
    </message>
    <message>
        <source>the statement on %1, which has assembly, a block or something that only the driver knows</source>
        <translation>оператор (%1), в котором есть ассемблер, блок или то, что известно только драйверу</translation>
    </message>
    <message>
        <source>what %1 does with its pointers on %2</source>
        <translation>то, что %1 делает со своими указателями (%2)</translation>
    </message>
    <message>
        <source>accesses through a pointer of unknown origin on %1</source>
        <translation>обращения по указателю неизвестного происхождения (%1)</translation>
    </message>
    <message>
        <source>reads of memory that nothing has written</source>
        <translation>чтение памяти, в которую ничего не записано</translation>
    </message>
    <message>
        <source>Its program was not built from OpenCL C source.</source>
        <translation>Его программа собрана не из исходного кода на OpenCL C.</translation>
    </message>
    <message>
        <source>%1, which nothing has written</source>
        <translation>%1, куда ничего не записано</translation>
    </message>
    <message>
        <source>in the macro %1</source>
        <translation>в макросе %1</translation>
    </message>
    <message>
        <source>the macro %1 has the code here</source>
        <translation>код макроса %1 находится здесь</translation>
    </message>
    <message>
        <source>The macro %1 expands too far.</source>
        <translation>Макрос %1 раскрывается в слишком большой текст.</translation>
    </message>
    <message>
        <source>The arguments of the macro %1 do not end.</source>
        <translation>Список аргументов макроса %1 не закрыт.</translation>
    </message>
    <message>
        <source>The option %1 is not supported.</source>
        <translation>Опция %1 не поддерживается.</translation>
    </message>
    <message>
        <source>The header %1 was not found.</source>
        <translation>Заголовок %1 не найден.</translation>
    </message>
    <message>
        <source>The condition cannot be evaluated.</source>
        <translation>Условие невозможно вычислить.</translation>
    </message>
    <message>
        <source>It uses the program-scope variable %1.</source>
        <translation>Оно использует переменную уровня программы %1.</translation>
    </message>
    <message>
        <source>It is C++ for OpenCL.</source>
        <translation>Оно написано на C++ for OpenCL.</translation>
    </message>
    <message>
        <source>The driver has not told which macros it defines.</source>
        <translation>Драйвер не сообщил, какие макросы он определяет.</translation>
    </message>
    <message>
        <source>The instrumented copy does not build: %1</source>
        <translation>Инструментированная копия не собирается: %1</translation>
    </message>
    <message>
        <source>The memory of its argument %1 is not known.</source>
        <translation>Память его аргумента %1 неизвестна.</translation>
    </message>
    <message>
        <source>an access at byte %1 leaves an allocation of %2 bytes</source>
        <translation>обращение к байту %1 выходит за пределы области размером %2 Б</translation>
    </message>
    <message>
        <source>%1 does not fit %2, whose channels are %3</source>
        <translation>%1 не подходит для %2 с каналами %3</translation>
    </message>
    <message>
        <source>%1 is at (%2), outside %3, which has %4 pixels</source>
        <translation>%1 обращается к (%2) за пределами %3 (пикселей: %4)</translation>
    </message>
    <message>
        <source>an integer is divided by zero</source>
        <translation>целое число делится на ноль</translation>
    </message>
    <message>
        <source>a remainder is taken by zero</source>
        <translation>берётся остаток от деления на ноль</translation>
    </message>
    <message>
        <source>the least %1 is divided by -1</source>
        <translation>наименьшее значение %1 делится на -1</translation>
    </message>
    <message>
        <source>signed overflow: %1 does not fit in %2</source>
        <translation>знаковое переполнение: %1 не помещается в %2</translation>
    </message>
    <message>
        <source>signed overflow: a result does not fit in %1</source>
        <translation>знаковое переполнение: результат не помещается в %1</translation>
    </message>
    <message>
        <source>%1 is converted to %2, which cannot hold it</source>
        <translation>%1 преобразуется в %2, но не помещается в этот тип</translation>
    </message>
    <message>
        <source>a value is converted to %1, which cannot hold it</source>
        <translation>значение преобразуется в %1, но не помещается в этот тип</translation>
    </message>
    <message>
        <source>%1 is undefined unless %2</source>
        <translation>результат %1 определён только при %2</translation>
    </message>
    <message>
        <source>the first infinity is made here, as %1</source>
        <translation>здесь возникает первая бесконечность, тип %1</translation>
    </message>
    <message>
        <source>the first NaN is made here, as %1</source>
        <translation>здесь возникает первый NaN, тип %1</translation>
    </message>
    <message>
        <source>the subscript %1 is outside an array of %2</source>
        <translation>индекс %1 выходит за пределы массива длиной %2</translation>
    </message>
    <message>
        <source>there were too many findings to keep this one&apos;s details</source>
        <translation>ошибок слишком много, и подробности этой не сохранены</translation>
    </message>
    <message>
        <source>The instrumented copy cannot be launched: %1</source>
        <translation>Инструментированную копию не удаётся запустить: %1</translation>
    </message>
    <message>
        <source>Fault in a kernel</source>
        <translation>Ошибка в ядре</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, запуск %2</translation>
    </message>
    <message>
        <source>%1, launch %2, in %3</source>
        <translation>%1, запуск %2, в %3</translation>
    </message>
    <message>
        <source>%1 was not checked (launches: %2). %3</source>
        <translation>Ядро %1 не проверено (запусков: %2). %3</translation>
    </message>
    <message>
        <source>It is in a command buffer. A check by replay covers that.</source>
        <translation>Оно находится в буфере команд. Его охватит проверка воспроизведением.</translation>
    </message>
    <message>
        <source>Its end was not seen.</source>
        <translation>Его завершение не наблюдалось.</translation>
    </message>
    <message>
        <source>No launch was seen, so nothing was checked.</source>
        <translation>Запусков не было, поэтому ничего не проверено.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Launches that were checked on the device: %1 of %2. Races, barriers and unset local or private values need the simulator.</source>
        <translation>Запусков проверено на устройстве: %1 из %2. Для гонок, барьеров и неинициализированных локальных и приватных значений нужен симулятор.</translation>
    </message>
    <message>
        <source>The times are those of instrumented kernels.</source>
        <translation>Время указано для инструментированных ядер.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>The application cannot reach cldeck, which instruments its kernels.</source>
        <translation>Приложение не может связаться с cldeck, который инструментирует его ядра.</translation>
    </message>
    <message>
        <source>the local size that the driver chooses without the checks</source>
        <translation>локальный размер, который драйвер выбирает без проверок</translation>
    </message>
    <message>
        <source>In the simulator, %1</source>
        <translation>В симуляторе — %1</translation>
    </message>
    <message>
        <source>NVIDIA machine code</source>
        <translation>Машинный код NVIDIA</translation>
    </message>
    <message>
        <source>Intel GPU assembly</source>
        <translation>Ассемблер GPU Intel</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Барьеры</translation>
    </message>
    <message>
        <source>%1 does not know the architecture &quot;%2&quot;.</source>
        <translation>%1 не знает архитектуру «%2».</translation>
    </message>
    <message>
        <source>This needs %1 from NVIDIA&apos;s CUDA toolkit. Install that, and add its bin folder to PATH.</source>
        <translation>Для этого нужен %1 из набора CUDA от NVIDIA. Установите набор и добавьте его папку bin в PATH.</translation>
    </message>
    <message>
        <source>Work-item %1 has logged nothing.</source>
        <translation>Рабочий элемент %1 ничего не записал в журнал.</translation>
    </message>
    <message>
        <source>A second launch has continued the log, and its values differ from the first&apos;s.</source>
        <translation>Журнал продолжен вторым запуском, и его значения отличаются от первого.</translation>
    </message>
    <message>
        <source>The log ends here, at its limit of %1 MiB.</source>
        <translation>Здесь журнал заканчивается: достигнут предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>%1 has ended.</source>
        <translation>Ядро %1 завершилось.</translation>
    </message>
    <message>
        <source>Work-item %1 is at the start of the kernel.</source>
        <translation>Рабочий элемент %1 находится в начале ядра.</translation>
    </message>
    <message>
        <source>%1 is calculated, so no line assigned it.</source>
        <translation>Значение %1 вычисляется, поэтому ни одна строка его не присваивала.</translation>
    </message>
    <message>
        <source>No line of this work-group has assigned %1 so far.</source>
        <translation>В этой рабочей группе ни одна строка ещё не присваивала %1.</translation>
    </message>
    <message>
        <source>Work-item %1 is about to assign %2, on line %3.</source>
        <translation>Рабочий элемент %1 сейчас присвоит %2 в строке %3.</translation>
    </message>
    <message>
        <source>Work-item %1 is about to write it, on line %2.</source>
        <translation>Рабочий элемент %1 сейчас запишет его в строке %2.</translation>
    </message>
    <message>
        <source>This is the work-item&apos;s first visit to the line.</source>
        <translation>Рабочий элемент пришёл на эту строку впервые.</translation>
    </message>
    <message>
        <source>Line %1 gives %2 the value %3 on %4, and %5 on %6.</source>
        <translation>В строке %1 значение %2 равно %3 на %4 и %5 на %6.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>конец</translation>
    </message>
    <message>
        <source>From here it goes to %1 on %2, and to %3 on %4.</source>
        <translation>Далее на %2 следует %1, а на %4 — %3.</translation>
    </message>
    <message>
        <source>Rounding has differed since line %1.</source>
        <translation>Округление различается начиная со строки %1.</translation>
    </message>
    <message>
        <source>The log ended before the work-item did.</source>
        <translation>Журнал закончился раньше, чем рабочий элемент.</translation>
    </message>
    <message>
        <source>No value differs by more than rounding.</source>
        <translation>Значения различаются лишь округлением.</translation>
    </message>
    <message>
        <source>The project has other launches on each device.</source>
        <translation>Запуски проекта на этих устройствах различаются.</translation>
    </message>
    <message>
        <source>%1 cannot be debugged on the device. %2</source>
        <translation>Ядро %1 нельзя отладить на устройстве. %2</translation>
    </message>
    <message>
        <source>The logged launch gave another result, and so does each plain one.</source>
        <translation>Запуск с журналом дал другой результат, но и обычные запуски различаются между собой.</translation>
    </message>
    <message>
        <source>Logging changed the launch&apos;s result.</source>
        <translation>Запись журнала изменила результат запуска.</translation>
    </message>
    <message>
        <source>Elements of %1 that differ: %2. Largest error: %3.</source>
        <translation>Различающихся элементов %1: %2. Наибольшая ошибка: %3.</translation>
    </message>
    <message>
        <source>too large to log</source>
        <translation>слишком велико для журнала</translation>
    </message>
    <message>
        <source>The loop that starts at line %1 was not vectorized: the driver&apos;s code computes one number at a time.</source>
        <translation>Цикл, начинающийся в строке %1, не векторизован: код драйвера вычисляет по одному числу за раз.</translation>
    </message>
    <message>
        <source>Let each work-item compute several neighboring results with a vector type, such as float16 with vload16 and vstore16.</source>
        <translation>Пусть каждый рабочий элемент вычисляет несколько соседних результатов с помощью векторного типа, например float16 с vload16 и vstore16.</translation>
    </message>
    <message>
        <source>Try work-groups of %1, which reach %2.</source>
        <translation>Попробуйте рабочие группы размером %1: они дают %2.</translation>
    </message>
    <message>
        <source>Take less local memory than %1 for each work-group, or share it among more work-items.</source>
        <translation>Выделяйте на рабочую группу меньше локальной памяти, чем %1, или разделите её между большим числом рабочих элементов.</translation>
    </message>
    <message>
        <source>Keep fewer values alive than the %1 registers hold now: unroll less, or give each work-item less to do.</source>
        <translation>Храните одновременно меньше значений (сейчас занято регистров: %1): меньше разворачивайте циклы или дайте каждому рабочему элементу меньше работы.</translation>
    </message>
    <message>
        <source>A compute unit holds %1 work-items, and has room for %2.</source>
        <translation>Рабочих элементов в вычислительном блоке: %1 из возможных %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {register|registers}</source>
        <translation>
            <numerusform>%1 регистр</numerusform>
            <numerusform>%1 регистра</numerusform>
            <numerusform>%1 регистров</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler ran out of registers at %1, and spilled %2 to memory.</source>
        <translation>Компилятору не хватило регистров (занято %1), и он вытеснил в память %2.</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: shorten private arrays, unroll less, or split the work into passes. Raise any limit on registers that the options set.</source>
        <translation>Храните одновременно меньше значений: укоротите приватные массивы, меньше разворачивайте циклы или разбейте работу на проходы. Если опции ограничивают число регистров, поднимите предел.</translation>
    </message>
    <message>
        <source>Each work-item keeps %1 of private data in memory rather than in registers.</source>
        <translation>Каждый рабочий элемент хранит %1 приватных данных в памяти, а не в регистрах.</translation>
    </message>
    <message>
        <source>Keep private arrays short, and index them only with constants or the counters of unrolled loops.</source>
        <translation>Делайте приватные массивы короткими и индексируйте их только константами или счётчиками развёрнутых циклов.</translation>
    </message>
    <message>
        <source>The limits of this GPU are not known, so neither is the occupancy.</source>
        <translation>Ограничения этого GPU неизвестны, поэтому неизвестна и занятость.</translation>
    </message>
    <message>
        <source>This driver does not report registers, so the occupancy is not known.</source>
        <translation>Этот драйвер не сообщает число регистров, поэтому занятость неизвестна.</translation>
    </message>
    <message>
        <source>This driver gives no machine code, so its vectorization is not known.</source>
        <translation>Этот драйвер не выдаёт машинный код, поэтому о векторизации ничего не известно.</translation>
    </message>
    <message>
        <source>The loop at %1 uses vectors of %2 bits.</source>
        <translation>Цикл в %1 использует %2-битные векторы.</translation>
    </message>
    <message>
        <source>The loop at %1 was not vectorized.</source>
        <translation>Цикл в %1 не векторизован.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>Размер рабочей группы</translation>
    </message>
    <message>
        <source>Occupancy on %1 is at best %2, with work-groups of %3: %4 of %5 waves.</source>
        <translation>Занятость на %1 — в лучшем случае %2, при рабочих группах размером %3; волн: %4 из %5.</translation>
    </message>
    <message>
        <source>Occupancy on %1 is %2 with work-groups of %3: %4 of %5 waves.</source>
        <translation>Занятость на %1 — %2 при рабочих группах размером %3; волн: %4 из %5.</translation>
    </message>
    <message>
        <source>Limited by: %1.</source>
        <translation>Ограничение: %1.</translation>
    </message>
    <message>
        <source>The simulator cannot do this. Debug on the device instead.</source>
        <translation>Симулятор этого не умеет. Отлаживайте на устройстве.</translation>
    </message>
    <message>
        <source>%1 neighbouring work-items use only %2 of the %3-byte sectors that they fetch together.</source>
        <translation>Соседние рабочие элементы (%1) используют лишь %2 из %3-байтовых секторов, которые выбирают вместе.</translation>
    </message>
    <message>
        <source>Let get_global_id(0) choose consecutive elements: swap the indices, change the layout, or go through a tile in local memory.</source>
        <translation>Пусть get_global_id(0) выбирает идущие подряд элементы: поменяйте индексы местами, измените раскладку данных или используйте блок в локальной памяти.</translation>
    </message>
    <message>
        <source>A work-group uses only %1 of the %2-byte cache lines that it fetches.</source>
        <translation>Рабочая группа использует лишь %1 из %2-байтовых строк кэша, которые выбирает.</translation>
    </message>
    <message>
        <source>Let the inner loop or get_global_id(0) choose consecutive elements: swap the indices, or change the layout.</source>
        <translation>Пусть внутренний цикл или get_global_id(0) выбирает идущие подряд элементы: поменяйте индексы местами или измените раскладку данных.</translation>
    </message>
    <message>
        <source>Neighbouring work-items meet in the %1 banks of local memory, so these accesses take %2× the passes that they need.</source>
        <translation>Соседние рабочие элементы попадают в одни банки локальной памяти (всего их %1), поэтому эти обращения занимают в %2 раза больше проходов, чем нужно.</translation>
    </message>
    <message>
        <source>Pad each row of the local array by one element, or let neighbours use consecutive elements.</source>
        <translation>Дополните каждую строку локального массива одним элементом или дайте соседям идущие подряд элементы.</translation>
    </message>
    <message>
        <source>%1 of this line&apos;s %2 atomic operations go to one address, and wait for each other. Addresses in all: %3.</source>
        <translation>Из атомарных операций этой строки (%2) на один адрес приходится %1, и они ждут друг друга. Всего адресов: %3.</translation>
    </message>
    <message>
        <source>Combine the values first: in a private variable, and on a GPU also in local memory. Then add them once.</source>
        <translation>Сначала объедините значения в приватной переменной, а на GPU — ещё и в локальной памяти. Затем прибавьте их один раз.</translation>
    </message>
    <message>
        <source>Sub-groups of %1 work-items diverge at %2 of their visits, which leaves lanes idle for %3 of the launch&apos;s operations.</source>
        <translation>Подгруппы размером %1 расходятся в %2 проходов, из-за чего линии простаивают в %3 операций запуска.</translation>
    </message>
    <message>
        <source>Arrange the work so that neighbouring work-items take the same way, and loop equally often.</source>
        <translation>Распределите работу так, чтобы соседние рабочие элементы шли по одной ветви и делали одинаковое число итераций.</translation>
    </message>
    <message>
        <source>A double constant makes %1 of the launch&apos;s flops run in double, on operands and for a result that are not double.</source>
        <translation>Из-за константы типа double %1 операций с плавающей точкой выполняется в double, хотя ни операнды, ни результат не имеют этого типа.</translation>
    </message>
    <message>
        <source>Write the constants as floats, such as 0.1f and M_PI_F, or build with -cl-single-precision-constant.</source>
        <translation>Запишите константы как float, например 0.1f и M_PI_F, или соберите с -cl-single-precision-constant.</translation>
    </message>
    <message>
        <source>The launch takes %1, and has work-groups for only %2 of the %3 compute units.</source>
        <translation>Запуск занимает %1, а рабочих групп хватает лишь на часть вычислительных блоков: %2 из %3.</translation>
    </message>
    <message>
        <source>Split the work among more work-groups: give each work-item less, or make the groups smaller.</source>
        <translation>Разделите работу между большим числом рабочих групп: дайте каждому рабочему элементу меньше или уменьшите группы.</translation>
    </message>
    <message>
        <source>The launch does %1, which is %2 of the measured fp32 peak.</source>
        <translation>Запуск выполняет %1, то есть %2 от измеренного пика fp32.</translation>
    </message>
    <message>
        <source>Tuning can gain little. Look for a method with fewer operations.</source>
        <translation>Тюнинг мало что даст. Поищите метод с меньшим числом операций.</translation>
    </message>
    <message>
        <source>The launch streams more data than the caches hold at %1, which is %2 of the measured bandwidth.</source>
        <translation>Запуск передаёт больше данных, чем вмещают кэши, со скоростью %1, то есть %2 от измеренной пропускной способности.</translation>
    </message>
    <message>
        <source>Tuning can gain little. Move fewer bytes: use smaller types, or fuse it with the next kernel.</source>
        <translation>Тюнинг мало что даст. Передавайте меньше байтов: возьмите типы поменьше или объедините ядро со следующим.</translation>
    </message>
    <message>
        <source>Not vectorized</source>
        <translation>Нет векторизации</translation>
    </message>
    <message>
        <source>Strided access</source>
        <translation>Доступ с шагом</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Конфликты банков</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translation>Конкуренция атомарных операций</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Дивергенция</translation>
    </message>
    <message>
        <source>Low occupancy</source>
        <translation>Низкая занятость</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>Вытеснение регистров</translation>
    </message>
    <message>
        <source>Too small a launch</source>
        <translation>Слишком малый запуск</translation>
    </message>
    <message>
        <source>Double arithmetic by accident</source>
        <translation>Непреднамеренная двойная точность</translation>
    </message>
    <message>
        <source>At a roof already</source>
        <translation>Предел уже достигнут</translation>
    </message>
    <message>
        <source>accesses through generic pointers, whose address space is not known</source>
        <translation>обращения через обобщённые указатели, адресное пространство которых неизвестно</translation>
    </message>
    <message>
        <source>the bytes of images that the kernel passes to a function</source>
        <translation>байты изображений, которые ядро передаёт в функцию</translation>
    </message>
    <message>
        <source>divergence after a work-item&apos;s first %1 visits of a branch</source>
        <translation>дивергенция после первых проходов рабочего элемента через ветвление (%1)</translation>
    </message>
    <message>
        <source>divergence at the switch on line %1</source>
        <translation>дивергенция в switch в строке %1</translation>
    </message>
    <message>
        <source>contention on some addresses, since atomic operations go to millions</source>
        <translation>конкуренция за часть адресов, так как атомарные операции обращаются к миллионам адресов</translation>
    </message>
    <message>
        <source>The driver could not build the counting copy: %1</source>
        <translation>Драйвер не смог собрать копию со счётчиками: %1</translation>
    </message>
    <message>
        <source>the launch&apos;s own local size, which is too large for the counters</source>
        <translation>собственный локальный размер запуска, слишком большой для счётчиков</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Выполнения</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Операции</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>FLOP</translation>
    </message>
    <message>
        <source>Global bytes</source>
        <translation>Глобальная, байт</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>Коалесцинг</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Атомарные</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>Конкуренция</translation>
    </message>
    <message>
        <source>Measure the device&apos;s peaks to compare that with its roofs.</source>
        <translation>Измерьте пики устройства, чтобы сравнить это с его пределами.</translation>
    </message>
    <message>
        <source>That is %1 of the fp32 peak, and more than memory delivers, so caches or registers serve a part.</source>
        <translation>Это %1 от пика fp32 и больше, чем даёт память, так что часть данных идёт из кэшей или регистров.</translation>
    </message>
    <message>
        <source>That is %1 of the fp32 peak and %2 of the memory bandwidth.</source>
        <translation>Это %1 от пика fp32 и %2 от пропускной способности памяти.</translation>
    </message>
    <message>
        <source>Counted on %1.</source>
        <translation>Подсчитано на %1.</translation>
    </message>
    <message>
        <source>The counts are simulated, since the device could not count. %1</source>
        <translation>Числа получены симуляцией, так как подсчёт на устройстве не удался. %1</translation>
    </message>
    <message>
        <source>Counting %1 on the device…</source>
        <translation>Подсчёт %1 на устройстве…</translation>
    </message>
    <message>
        <source>Reading the driver&apos;s code for %1…</source>
        <translation>Чтение кода драйвера для %1…</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Кэш</translation>
    </message>
    <message>
        <source>The debugger has no move &quot;%1&quot;.</source>
        <translation>В отладчике нет действия «%1».</translation>
    </message>
    <message>
        <source>The project has no launch %1.</source>
        <translation>В проекте нет запуска %1.</translation>
    </message>
    <message>
        <source>The device counts all work-groups. Only the simulator takes a sample.</source>
        <translation>Устройство считает все рабочие группы. Выборку делает только симулятор.</translation>
    </message>
    <message>
        <source>Starting the debugger…</source>
        <translation>Запуск отладчика…</translation>
    </message>
    <message>
        <source>Searching %1. Work-groups so far: %2.</source>
        <translation>Поиск в %1. Пройдено рабочих групп: %2.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Line %1 writes %2 on %3, and %4 on %5.</source>
        <translation>Строка %1 пишет в %2 на %3 и в %4 на %5.</translation>
    </message>
    <message>
        <source>%1, step %2 of the run, work-item %3:</source>
        <translation>%1, шаг выполнения %2, рабочий элемент %3:</translation>
    </message>
    <message>
        <source>It has the same values on both devices. Values compared: %1.</source>
        <translation>Значения одинаковы на обоих устройствах. Сравнено значений: %1.</translation>
    </message>
    <message>
        <source>Yet the launch&apos;s results differ.</source>
        <translation>Однако результаты запуска различаются.</translation>
    </message>
    <message>
        <source>With the same local size, the results agree within the default tolerance. Name a work-item to compare its values.</source>
        <translation>При одинаковом локальном размере результаты совпадают в пределах допуска по умолчанию. Укажите рабочий элемент, чтобы сравнить его значения.</translation>
    </message>
    <message>
        <source>The value was first seen after this atomic operation. Another at the same time may have set it.</source>
        <translation>Значение впервые замечено после этой атомарной операции. Его могла задать и другая, одновременная.</translation>
    </message>
    <message>
        <source>The logged launch gave another result, from logging or from the order of its atomic operations.</source>
        <translation>Запуск с журналом дал другой результат: из-за журнала или из-за порядка атомарных операций.</translation>
    </message>
    <message>
        <source>%1 runs as it is, but its logging copy has failed. The driver may have miscompiled that: try the option -cl-opt-disable.</source>
        <translation>Само ядро %1 работает, но его копия с журналом дала сбой. Возможно, драйвер неверно её скомпилировал: попробуйте параметр -cl-opt-disable.</translation>
    </message>
    <message>
        <source>Cannot allocate %1 of memory: %2.</source>
        <translation>Не удаётся выделить %1 памяти: %2.</translation>
    </message>
    <message>
        <source>Counting changed the launch&apos;s result, so the counts may be wrong.</source>
        <translation>Подсчёт изменил результат запуска, поэтому счётчики могут быть неверны.</translation>
    </message>
    <message>
        <source>whether counting kept the result, which depends on the order of work-items</source>
        <translation>сохранился ли при подсчёте результат, который зависит от порядка рабочих элементов</translation>
    </message>
    <message>
        <source>%1 takes %2, does %3 and asks for %4 of global memory, counting every access.</source>
        <translation>%1 занимает %2, выполняет %3 и запрашивает %4 глобальной памяти с учётом каждого обращения.</translation>
    </message>
    <message>
        <source>%1 takes %2, has no floating-point work, and asks for %3 of global memory, counting every access.</source>
        <translation>%1 занимает %2, не выполняет операций с плавающей точкой и запрашивает %3 глобальной памяти с учётом каждого обращения.</translation>
    </message>
    <message>
        <source>That is more than memory delivers, so caches or registers serve a part.</source>
        <translation>Это больше, чем даёт память, значит, часть обслуживают кэши или регистры.</translation>
    </message>
    <message>
        <source>That is %1 of the memory bandwidth.</source>
        <translation>Это %1 пропускной способности памяти.</translation>
    </message>
    <message>
        <source>No NaN was looked for in kernels whose types the trace lacks: %1. Record it from source.</source>
        <translation>В ядрах, типов которых нет в трассе, NaN не искались: %1. Запишите её из исходного кода.</translation>
    </message>
    <message>
        <source>Run or check a kernel, or analyse a trace, and then save its report.</source>
        <translation>Запустите или проверьте ядро либо проанализируйте трассу, а затем сохраните отчёт.</translation>
    </message>
    <message>
        <source>%1 has run without the steps before it.</source>
        <translation>Ядро %1 выполнено без предшествующих шагов.</translation>
    </message>
    <message>
        <source>It got the initial contents, and what is expected after the other steps was not checked.</source>
        <translation>Оно получило начальное содержимое, а ожидаемое после других шагов не проверялось.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers the GPU %1.</source>
        <translation>Ни один драйвер OpenCL не предоставляет GPU %1.</translation>
    </message>
    <message>
        <source>Install its vendor&apos;s own graphics driver, since Windows&apos; basic one has no OpenCL, and then restart Windows.</source>
        <translation>Установите графический драйвер производителя, так как в базовом драйвере Windows нет OpenCL, и перезапустите Windows.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Use a name such as %2.</source>
        <translation>Кодировка «%1» неизвестна. Укажите имя, например %2.</translation>
    </message>
    <message>
        <source>This needs %1. Install it, and add its folder to PATH.</source>
        <translation>Для этого нужен %1. Установите его и добавьте его папку в PATH.</translation>
    </message>
    <message>
        <source>The driver needs a library that is missing or too old. Install it, or add its folder to %1.</source>
        <translation>Драйверу нужна библиотека, которой нет или которая устарела. Установите её или добавьте её папку в %1.</translation>
    </message>
    <message>
        <source>This loader ignores it, so other programs do not see those drivers. Name each in the registry instead.</source>
        <translation>Этот загрузчик её не читает, поэтому другие программы не видят эти драйверы. Укажите каждый из них в реестре.</translation>
    </message>
    <message>
        <source>Windows has no OpenCL.dll, so programs that use OpenCL do not start.</source>
        <translation>В Windows нет OpenCL.dll, поэтому программы, использующие OpenCL, не запускаются.</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s own graphics driver, which brings it.</source>
        <translation>Установите графический драйвер от производителя GPU: она входит в его состав.</translation>
    </message>
    <message>
        <source>Unpack cldeck again, and see that no virus scanner has removed cldeck-worker.exe.</source>
        <translation>Распакуйте cldeck заново и проверьте, не удалил ли антивирус cldeck-worker.exe.</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s own graphics driver, or Intel&apos;s CPU Runtime for OpenCL to use the processor.</source>
        <translation>Установите графический драйвер от производителя GPU или Intel CPU Runtime for OpenCL, чтобы использовать процессор.</translation>
    </message>
    <message>
        <source>This cldeck was built without minizip, so it reads no .npz file. Save the array as .npy.</source>
        <translation>Этот cldeck собран без minizip и не читает файлы .npz. Сохраните массив как .npy.</translation>
    </message>
    <message>
        <source>This needs %1, which the OpenCL loader or the driver lacks. Install a driver for a later version of OpenCL.</source>
        <translation>Для этого нужна функция %1, которой нет в загрузчике OpenCL или в драйвере. Установите драйвер для более новой версии OpenCL.</translation>
    </message>
    <message>
        <source>This needs cldeck&apos;s plugin for Oclgrind, which is for Linux only. Install cldeck and Oclgrind in WSL, or use the sanitizer, the debugger or the profile on the device.</source>
        <translation>Для этого нужен плагин cldeck для Oclgrind, который есть только для Linux. Установите cldeck и Oclgrind в WSL или используйте санитайзер, отладчик или профиль на устройстве.</translation>
    </message>
    <message>
        <source>On Windows, a target needs a host to log in to.</source>
        <translation>В Windows для целевой системы нужно указать хост для входа.</translation>
    </message>
    <message>
        <source>%1 ended while it ran the kernel &quot;%2&quot;.</source>
        <translation>%1: процесс завершился во время выполнения ядра «%2».</translation>
    </message>
    <message>
        <source>This needs libclang. Install the package libclang-15-dev, and build cldeck again if it has no cldeck-lsp.</source>
        <translation>Для этого нужен libclang. Установите пакет libclang-15-dev и, если нет cldeck-lsp, соберите cldeck заново.</translation>
    </message>
    <message>
        <source>This needs libclang. Install LLVM 15 or later for Windows, in its usual folder or with its bin folder in PATH.</source>
        <translation>Для этого нужен libclang. Установите LLVM 15 или новее для Windows в обычную папку либо добавьте его папку bin в PATH.</translation>
    </message>
    <message>
        <source>The cause may be a data race, which a check finds.</source>
        <translation>Причиной может быть гонка данных: её найдёт проверка.</translation>
    </message>
    <message>
        <source>Override %1 was not used: no such kernel was launched from its program. The source may have changed, or come as an unknown binary: then empty the application&apos;s cache, or turn it off.</source>
        <translation>Подмена %1 не использована: такое ядро из её программы не запускалось. Возможно, исходный код изменился или пришёл в виде неизвестного двоичного файла; тогда очистите или отключите кэш приложения.</translation>
    </message>
    <message>
        <source>A trace keeps neither its input nor most variables. If it needs those, record a script that provides them.</source>
        <translation>В трассе не сохраняются ни ввод приложения, ни большинство переменных окружения. Если они нужны, запишите скрипт, который их задаёт.</translation>
    </message>
    <message>
        <source>Run alone, the original writes out of bounds, and the edit does not. Missing writes were not looked for.</source>
        <translation>При отдельном прогоне исходный код пишет за границы, а изменённый — нет. Пропущенные записи не искались.</translation>
    </message>
    <message>
        <source>Run alone, the edit goes out of bounds, as the original does. %1</source>
        <translation>При отдельном прогоне изменённый код выходит за границы, как и исходный. %1</translation>
    </message>
    <message>
        <source>The cause may be a data race, which a check of the extracted launch finds.</source>
        <translation>Причиной может быть гонка данных: её найдёт проверка извлечённого запуска.</translation>
    </message>
    <message>
        <source>Recording works.</source>
        <translation>Запись работает.</translation>
    </message>
    <message>
        <source>The editor&apos;s help, the sanitizer, the debugger and the profile are not available.</source>
        <translation>Подсказки редактора, санитайзер, отладчик и профиль недоступны.</translation>
    </message>
    <message>
        <source>The expression leaves 64 bits on its way, and would be rounded. Expect a file or another variable.</source>
        <translation>Промежуточное значение выражения выходит за 64 бита и было бы округлено. Задайте ожидаемый результат файлом или другой переменной.</translation>
    </message>
    <message>
        <source>Override %1 was not used: override %2 comes first for %3.</source>
        <translation>Подмена %1 не использована: для %3 раньше подходит подмена %2.</translation>
    </message>
    <message>
        <source>No candidate is both verified and faster, of %1 tried.</source>
        <translation>Нет ни одного проверенного и более быстрого кандидата. Испытано: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The search is exhaustive, over %1 {candidate|candidates}.</source>
        <translation>
            <numerusform>Полный перебор: %1 кандидат.</numerusform>
            <numerusform>Полный перебор: %1 кандидата.</numerusform>
            <numerusform>Полный перебор: %1 кандидатов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not verified: the only change that is expected of it is to NaN.</source>
        <translation>Результат %1 не подтверждён: единственное ожидаемое изменение в нём — появление NaN.</translation>
    </message>
    <message>
        <source>The bytes of %1 differ, but the kernel casts it to %2, and as that type it matches.</source>
        <translation>Байты %1 различаются, но ядро приводит его к %2, и с этим типом значения совпадают.</translation>
    </message>
    <message>
        <source>Not comparable: only one recording has data or checks</source>
        <translation>Несравнимо: данные или проверки есть только в одной записи</translation>
    </message>
    <message>
        <source>no launch changed what the application reads, other than to NaN.</source>
        <translation>ни один запуск не изменил того, что читает приложение, иначе как на NaN.</translation>
    </message>
    <message>
        <source>%1 changed nothing or made only NaNs, so a wrong kernel would pass too.</source>
        <translation>ядро %1 ничего не изменило или создало только NaN, поэтому проверку пройдёт и неверное ядро.</translation>
    </message>
    <message>
        <source>A wrong kernel would pass too: the launches change no result, other than to NaN.</source>
        <translation>Проверку пройдёт и неверное ядро: запуски не меняют ни одного результата, иначе как на NaN.</translation>
    </message>
    <message>
        <source>An OpenCL driver is installed, but it failed, and no other offers a device.</source>
        <translation>Драйвер OpenCL установлен, но дал сбой, а другие не предоставляют устройств.</translation>
    </message>
    <message>
        <source>the results of %1 differ, but so do its inputs.</source>
        <translation>результаты %1 различаются, но различаются и его входные данные.</translation>
    </message>
    <message>
        <source>the bytes of %1 differ, but it may hold the type %2, and as that it matches.</source>
        <translation>байты %1 различаются, но там может храниться тип %2, а в этом типе значения совпадают.</translation>
    </message>
</context>
<context>
    <name>cldeck::NewAnalysis</name>
    <message>
        <source>Target</source>
        <translation>Целевая система</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Name of the result</source>
        <translation>Имя результата</translation>
    </message>
    <message>
        <source>Start Paused</source>
        <translation>Начать с паузы</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>API and timeline</source>
        <translation>API и шкала времени</translation>
    </message>
    <message>
        <source>Calls and device times. It slows the application least.</source>
        <translation>Вызовы и время на устройстве. Меньше всего замедляет приложение.</translation>
    </message>
    <message>
        <source>With data</source>
        <translation>С данными</translation>
    </message>
    <message>
        <source>Host and device interaction</source>
        <translation>Взаимодействие хоста и устройства</translation>
    </message>
    <message>
        <source>Also call stacks, to see which line of the host kept the device waiting.</source>
        <translation>Также стеки вызовов, чтобы увидеть, какая строка кода хоста заставила устройство ждать.</translation>
    </message>
    <message>
        <source>Run under aocl profile</source>
        <translation>Запустить под aocl profile</translation>
    </message>
    <message>
        <source>For stalls, occupancy and bandwidth by source line. The FPGA design must be built with -Xsprofile.</source>
        <translation>Остановки, занятость и скорость обмена по строкам кода. Проект FPGA должен быть собран с -Xsprofile.</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Как</translation>
    </message>
    <message>
        <source>Also what memory held around each launch, for a device that the reader of the trace lacks. It takes much time.</source>
        <translation>Также содержимое памяти до и после каждого запуска — для устройства, которого нет у читателя трассы. Это долго.</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>С входными данными</translation>
    </message>
    <message>
        <source>Also what the host gave the device, so that the run can be replayed and any launch opened.</source>
        <translation>Также всё, что хост передал устройству: прогон можно воспроизвести, а любой запуск — открыть.</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>Санитайзер</translation>
    </message>
    <message>
        <source>Also checks every launch for memory faults and undefined arithmetic. It slows the kernels.</source>
        <translation>Также ищет в каждом запуске ошибки работы с памятью и неопределённую арифметику. Замедляет ядра.</translation>
    </message>
</context>
<context>
    <name>cldeck::ObjectsPanel</name>
    <message>
        <source>Grouping</source>
        <translation>Группировка</translation>
    </message>
    <message>
        <source>By context</source>
        <translation>По контексту</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>По устройству</translation>
    </message>
    <message>
        <source>Type of object</source>
        <translation>Тип объекта</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Все типы</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>The objects that exist at the selected call appear here.</source>
        <translation>Здесь появятся объекты, существующие на момент выбранного вызова.</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Освобождён</translation>
    </message>
</context>
<context>
    <name>cldeck::OccupancyView</name>
    <message>
        <source>Occupancy by work-group size</source>
        <translation>Занятость по размеру рабочей группы</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>Размер рабочей группы</translation>
    </message>
    <message>
        <source>Occupancy (%)</source>
        <translation>Занятость (%)</translation>
    </message>
</context>
<context>
    <name>cldeck::OptionsDialog</name>
    <message>
        <source>Paste a compiler&apos;s command line</source>
        <translation>Вставьте команду компилятора</translation>
    </message>
    <message>
        <source>Build Options</source>
        <translation>Опции сборки</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Конфигурация</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>Прочие опции</translation>
    </message>
    <message>
        <source>Choose one, or type a name and save</source>
        <translation>Выберите или введите имя и сохраните</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Standard options</source>
        <translation>Стандартные опции</translation>
    </message>
    <message>
        <source>Defines and include paths</source>
        <translation>Макросы и пути включения</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Define or folder</source>
        <translation>Макрос или папка</translation>
    </message>
    <message>
        <source>Add Define</source>
        <translation>Добавить макрос</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Добавить папку</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Type a name for the configuration first.</source>
        <translation>Сначала введите имя конфигурации.</translation>
    </message>
    <message>
        <source>Import Its Options</source>
        <translation>Взять опции</translation>
    </message>
</context>
<context>
    <name>cldeck::OriginBanner</name>
    <message>
        <source>Put Back and Compare</source>
        <translation>Подставить и сравнить</translation>
    </message>
    <message>
        <source>Export as Patch…</source>
        <translation>Экспорт патча…</translation>
    </message>
    <message>
        <source>Record Again without Caches</source>
        <translation>Записать снова без кэшей</translation>
    </message>
    <message>
        <source>Extracted from: %1</source>
        <translation>Извлечено из: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Файл %1 записан.</translation>
    </message>
    <message>
        <source>Export as Overrides…</source>
        <translation>Экспортировать как подмены…</translation>
    </message>
    <message>
        <source>Swap into the Running Application on Save</source>
        <translation>Подменять в работающем приложении при сохранении</translation>
    </message>
</context>
<context>
    <name>cldeck::OutlinePanel</name>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>The file&apos;s kernels, functions, types and macros appear here.</source>
        <translation>Здесь появятся ядра, функции, типы и макросы файла.</translation>
    </message>
</context>
<context>
    <name>cldeck::OverridesPanel</name>
    <message>
        <source>Tuned kernels</source>
        <translation>Ядра после тюнинга</translation>
    </message>
    <message>
        <source>Tune the Application…</source>
        <translation>Тюнинг приложения…</translation>
    </message>
    <message>
        <source>Also Tune Options That Change Rounding</source>
        <translation>Пробовать и параметры, меняющие округление</translation>
    </message>
    <message>
        <source>Run with Overrides…</source>
        <translation>Выполнить с подменами…</translation>
    </message>
    <message>
        <source>Tune the Application finds faster sizes and constants for its costliest kernels, and verifies them in the application.</source>
        <translation>«Тюнинг приложения» подбирает более быстрые размеры и константы для самых затратных ядер и проверяет их в приложении.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Доверять и выполнить</translation>
    </message>
    <message>
        <source>%1, with overrides</source>
        <translation>%1, с подменами</translation>
    </message>
</context>
<context>
    <name>cldeck::PeaksPage</name>
    <message>
        <source>Measure Peaks</source>
        <translation>Измерить пики</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Пики</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Пик</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Идёт работа</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Арифметика</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Measure the most that this device can do. It takes a few seconds.</source>
        <translation>Измерьте предельные возможности этого устройства. Это займёт несколько секунд.</translation>
    </message>
    <message>
        <source>Choose a device of this machine.</source>
        <translation>Выберите устройство этой машины.</translation>
    </message>
    <message>
        <source>Billion operations/s</source>
        <translation>Млрд операций/с</translation>
    </message>
</context>
<context>
    <name>cldeck::PlatformTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>Платформы и устройства</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1 (нет устройств)</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>Драйвер: %1</translation>
    </message>
    <message>
        <source>Loader: %1</source>
        <translation>Загрузчик: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::Preferences</name>
    <message>
        <source>System Language</source>
        <translation>Системный язык</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>Системная тема</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
</context>
<context>
    <name>cldeck::ProbePanel</name>
    <message>
        <source>Probe This Line</source>
        <translation>Зондировать строку</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Выражение</translation>
    </message>
    <message>
        <source>Second device</source>
        <translation>Второе устройство</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>No second device</source>
        <translation>Без второго устройства</translation>
    </message>
    <message>
        <source>Put the cursor on a line and type an expression, to see each work-item&apos;s value on the real device.</source>
        <translation>Поставьте курсор на строку и введите выражение, чтобы увидеть его значение у каждого рабочего элемента на реальном устройстве.</translation>
    </message>
    <message>
        <source>Hit number</source>
        <translation>Номер прохода</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Последний проход</translation>
    </message>
</context>
<context>
    <name>cldeck::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Место в коде</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Related call</source>
        <translation>Связанный вызов</translation>
    </message>
    <message>
        <source>Failed calls, leaks and missing dependencies appear here.</source>
        <translation>Здесь появятся неудачные вызовы, утечки и недостающие зависимости.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>No problem so far.</source>
        <translation>Пока проблем нет.</translation>
    </message>
    <message>
        <source>Open at This Line</source>
        <translation>Открыть на этой строке</translation>
    </message>
    <message>
        <source>Debug It</source>
        <translation>Отладить</translation>
    </message>
</context>
<context>
    <name>cldeck::ProcessorPage</name>
    <message>
        <source>Choose a CPU device of this machine to see its processor and the compiler flags for it.</source>
        <translation>Выберите CPU-устройство этой машины, чтобы увидеть процессор и флаги компилятора для него.</translation>
    </message>
</context>
<context>
    <name>cldeck::ProfilePanel</name>
    <message>
        <source>Profile Lines</source>
        <translation>Профилировать строки</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>Арифм. интенсивность</translation>
    </message>
    <message>
        <source>Profile in the Simulator</source>
        <translation>Профилировать в симуляторе</translation>
    </message>
    <message>
        <source>Profile All Work-Groups in the Simulator</source>
        <translation>Профилировать все рабочие группы в симуляторе</translation>
    </message>
    <message>
        <source>Counts by line</source>
        <translation>Счётчики по строкам</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Count what each line costs, and see what to change.</source>
        <translation>Подсчитайте, чего стоит каждая строка, и узнайте, что изменить.</translation>
    </message>
    <message>
        <source>Kernel analysis</source>
        <translation>Анализ ядра</translation>
    </message>
    <message>
        <source>The counts establish no cause of slowness.</source>
        <translation>Счётчики не выявили причины медленной работы.</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectBuilder</name>
    <message>
        <source>Build log</source>
        <translation>Журнал сборки</translation>
    </message>
    <message>
        <source>The driver&apos;s own log appears here after a build.</source>
        <translation>Здесь появится журнал драйвера после сборки.</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectFiles</name>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Сохранить проект как…</translation>
    </message>
    <message>
        <source>Add Source to Project…</source>
        <translation>Добавить исходный файл в проект…</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Сохранить проект</translation>
    </message>
    <message>
        <source>cldeck projects (*.cldeck)</source>
        <translation>Проекты cldeck (*.cldeck)</translation>
    </message>
    <message>
        <source>Add Source to Project</source>
        <translation>Добавить исходный файл в проект</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save these changes first?</source>
        <translation>Сначала сохранить эти изменения?</translation>
    </message>
    <message>
        <source>The project&apos;s arguments did not fit its kernels, and were adjusted. Check them before you save.</source>
        <translation>Аргументы проекта не подходили к его ядрам и были изменены. Проверьте их перед сохранением.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it has unsaved edits here.</source>
        <translation>Другая программа изменила %1, а здесь есть несохранённые правки.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Оставить мои правки</translation>
    </message>
    <message>
        <source>New Kernel from Template…</source>
        <translation>Новое ядро по шаблону…</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Новое ядро</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Новый проект…</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>Restore This Example…</source>
        <translation>Восстановить этот пример…</translation>
    </message>
    <message>
        <source>Restore the Example</source>
        <translation>Восстановление примера</translation>
    </message>
    <message>
        <source>Replace your changes to this example with the original?</source>
        <translation>Отменить ваши изменения и вернуть пример к исходному виду?</translation>
    </message>
    <message>
        <source>Sources (%1)</source>
        <translation>Исходные файлы (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Исходные файлы</translation>
    </message>
    <message>
        <source>Linked sources</source>
        <translation>Компонуемые файлы</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>Убрать из проекта</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Переместить вверх</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Переместить вниз</translation>
    </message>
</context>
<context>
    <name>cldeck::PropertyView</name>
    <message>
        <source>Search by label, value or CL_ name</source>
        <translation>Поиск по названию, значению или имени CL_</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>OpenCL name</source>
        <translation>Имя в OpenCL</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Описание</translation>
    </message>
</context>
<context>
    <name>cldeck::QueuePanel</name>
    <message>
        <source>Command Queue</source>
        <translation>Очередь команд</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Waits for calls</source>
        <translation>Ждёт вызовов</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>Все очереди</translation>
    </message>
    <message>
        <source>As of call %1</source>
        <translation>На момент вызова %1</translation>
    </message>
    <message>
        <source>The commands of each queue appear here, as they were at the selected call.</source>
        <translation>Здесь появятся команды каждой очереди на момент выбранного вызова.</translation>
    </message>
    <message>
        <source>Wait time</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Выполнение</translation>
    </message>
</context>
<context>
    <name>cldeck::RecordDialog</name>
    <message>
        <source>A new file in the working folder</source>
        <translation>Новый файл в рабочей папке</translation>
    </message>
    <message>
        <source>Call stacks of the host</source>
        <translation>Стеки вызовов хоста</translation>
    </message>
    <message>
        <source>Record an Application</source>
        <translation>Запись приложения</translation>
    </message>
    <message>
        <source>For a program that does not work with LD_AUDIT. Its loader must support layers.</source>
        <translation>Для программы, которая не работает с LD_AUDIT. Её загрузчик должен поддерживать слои.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Трасса</translation>
    </message>
    <message>
        <source>Also record</source>
        <translation>Также записать</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Load as an OpenCL layer only</source>
        <translation>Загружать только как слой OpenCL</translation>
    </message>
    <message>
        <source>The inputs, so that it can be replayed</source>
        <translation>Входные данные для воспроизведения</translation>
    </message>
    <message>
        <source>Memory around each launch of</source>
        <translation>Память при каждом запуске</translation>
    </message>
    <message>
        <source>Hide its cache of binaries, so that it builds from source</source>
        <translation>Скрыть кэш бинарных файлов, чтобы сборка шла из исходников</translation>
    </message>
    <message>
        <source>Ask the driver for the parameters of kernels, and not libclang</source>
        <translation>Запрашивать параметры ядер у драйвера, а не у libclang</translation>
    </message>
    <message>
        <source>The driver then compiles the programs again.</source>
        <translation>Тогда драйвер скомпилирует программы заново.</translation>
    </message>
    <message>
        <source>All kernels</source>
        <translation>Все ядра</translation>
    </message>
    <message>
        <source>Contents, at most</source>
        <translation>Содержимое, не более</translation>
    </message>
    <message>
        <source>Check every launch for faults, which slows the kernels</source>
        <translation>Проверять каждый запуск (замедляет ядра)</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>Санитайзер</translation>
    </message>
</context>
<context>
    <name>cldeck::Recovery</name>
    <message>
        <source>cldeck did not close properly. It kept the unsaved edits to %1.</source>
        <translation>Работа cldeck завершилась некорректно. Можно восстановить несохранённые правки в %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
</context>
<context>
    <name>cldeck::ReplayModel</name>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
</context>
<context>
    <name>cldeck::ReplayPanel</name>
    <message>
        <source>Replay</source>
        <translation>Воспроизведение</translation>
    </message>
    <message>
        <source>Stop the Replay</source>
        <translation>Остановить воспроизведение</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>B beside A</source>
        <translation>B рядом с A</translation>
    </message>
    <message>
        <source>Where Did This Come From?</source>
        <translation>Откуда это значение?</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Run the trace on a device, or on two, to find the first launch that goes wrong.</source>
        <translation>Выполните трассу на одном или двух устройствах, чтобы найти первый ошибочный запуск.</translation>
    </message>
    <message>
        <source>A trace that was recorded with its inputs can be replayed here, on any device.</source>
        <translation>Трассу, записанную с входными данными, можно воспроизвести здесь на любом устройстве.</translation>
    </message>
    <message>
        <source>Select a launch to see its results.</source>
        <translation>Выберите запуск, чтобы увидеть его результаты.</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Доверять и выполнить</translation>
    </message>
    <message>
        <source>Replaying up to this call…</source>
        <translation>Воспроизведение до этого вызова…</translation>
    </message>
    <message>
        <source>B minus A</source>
        <translation>B минус A</translation>
    </message>
    <message>
        <source>Debug the Difference</source>
        <translation>Отладить расхождение</translation>
    </message>
    <message>
        <source>Replay and Find the First NaN</source>
        <translation>Воспроизвести и найти первый NaN</translation>
    </message>
</context>
<context>
    <name>cldeck::ReportPanel</name>
    <message>
        <source>Total time, %1</source>
        <translation>Общее время, %1</translation>
    </message>
    <message>
        <source>Bandwidth, GiB/s</source>
        <translation>Скорость, ГиБ/с</translation>
    </message>
</context>
<context>
    <name>cldeck::ResultPanel</name>
    <message>
        <source>The time, the rates and the verdict appear here after a run.</source>
        <translation>Здесь после прогона появятся время, скорость и итог проверки.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Медиана времени</translation>
    </message>
    <message>
        <source>Since the last run</source>
        <translation>К прошлому прогону</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>Это первый прогон.</translation>
    </message>
    <message>
        <source>%1 of the device&apos;s peak</source>
        <translation>%1 от пика устройства</translation>
    </message>
    <message>
        <source>As if each of the launch&apos;s buffers were read or written once.</source>
        <translation>Как если бы каждый буфер запуска читался или записывался один раз.</translation>
    </message>
    <message>
        <source>Arithmetic rate</source>
        <translation>Скорость вычислений</translation>
    </message>
    <message>
        <source>&quot;Profile&quot; counts the operations.</source>
        <translation>Операции считает «Профиль».</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Корректность</translation>
    </message>
    <message>
        <source>No variable has an expected result. Set one in the Data panel.</source>
        <translation>Ни у одной переменной нет ожидаемого результата. Его можно задать на панели «Данные».</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Above the memory&apos;s peak, so caches serve it</source>
        <translation>Выше пика памяти: данные идут из кэшей</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Не проверены: %1</translation>
    </message>
    <message>
        <source>The expected results are for other launches than these.</source>
        <translation>Ожидаемые результаты относятся к другим запускам.</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>Эффективная полоса</translation>
    </message>
    <message>
        <source>Each buffer counted once</source>
        <translation>Каждый буфер учтён один раз</translation>
    </message>
</context>
<context>
    <name>cldeck::RoundTrip</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Record It Again</source>
        <translation>Записать снова</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, запуск %2</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, с правкой</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Доверять и выполнить</translation>
    </message>
    <message>
        <source>%1, with data</source>
        <translation>%1, с данными</translation>
    </message>
    <message>
        <source>Record Both with Data</source>
        <translation>Записать оба с данными</translation>
    </message>
</context>
<context>
    <name>cldeck::RunHistoryPanel</name>
    <message>
        <source>Go Back to This Run</source>
        <translation>Вернуться к этому прогону</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Changes since the run before</source>
        <translation>Изменения с предыдущего прогона</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Конвейер</translation>
    </message>
    <message>
        <source>Each run appears here, with its speed-up and what you changed for it.</source>
        <translation>Здесь появится каждый прогон, его ускорение и внесённые перед ним изменения.</translation>
    </message>
    <message>
        <source>The source and the options are those of run %1.</source>
        <translation>Исходный код и опции те же, что в прогоне %1.</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>Это первый прогон.</translation>
    </message>
</context>
<context>
    <name>cldeck::SearchPanel</name>
    <message>
        <source>Find in files</source>
        <translation>Найти в файлах</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>The first %1 matches</source>
        <translation>Показаны первые совпадения: %1</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Место</translation>
    </message>
</context>
<context>
    <name>cldeck::SettingsDialog</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Size of the code font</source>
        <translation>Размер шрифта кода</translation>
    </message>
    <message>
        <source>Driver time-out in seconds</source>
        <translation>Тайм-аут драйвера, с</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничения</translation>
    </message>
    <message>
        <source>Timed repeats of a launch</source>
        <translation>Число замеров запуска</translation>
    </message>
    <message>
        <source>Until stable</source>
        <translation>До стабилизации</translation>
    </message>
    <message>
        <source>Seed of the tuner</source>
        <translation>Зерно ГПСЧ тюнера</translation>
    </message>
    <message>
        <source>Code font</source>
        <translation>Шрифт кода</translation>
    </message>
    <message>
        <source>Tab width</source>
        <translation>Ширина табуляции</translation>
    </message>
    <message>
        <source>Indent with tabs</source>
        <translation>Отступы табуляцией</translation>
    </message>
    <message>
        <source>Auto-close brackets</source>
        <translation>Закрывать скобки</translation>
    </message>
    <message>
        <source>Parallel builds while tuning</source>
        <translation>Параллельных сборок при тюнинге</translation>
    </message>
    <message>
        <source>One per core</source>
        <translation>По числу ядер CPU</translation>
    </message>
</context>
<context>
    <name>cldeck::Shell</name>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>About cldeck</source>
        <translation>О программе cldeck</translation>
    </message>
    <message>
        <source>An OpenCL device explorer and kernel workbench.</source>
        <translation>Обозреватель устройств OpenCL и стенд для работы с ядрами.</translation>
    </message>
    <message>
        <source>The source is under the MIT licence. With Qt Charts and QScintilla, this program is under the GPL 3.0. The translations are model-written.</source>
        <translation>Исходный код распространяется по лицензии MIT. Вместе с Qt Charts и QScintilla программа распространяется по лицензии GPL 3.0. Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Открыть недавние</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Нет недавних файлов</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Новое ядро</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Command Palette</source>
        <translation>Палитра команд</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Сбросить расположение панелей</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Поиск устройств…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Нет устройства</translation>
    </message>
    <message>
        <source>Choose Device</source>
        <translation>Выбрать устройство</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>FPGA profiles (*.json)</source>
        <translation>Профили FPGA (*.json)</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Подключение к %1…</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Подключиться к %1</translation>
    </message>
    <message>
        <source>Help on This View</source>
        <translation>Справка по этому экрану</translation>
    </message>
    <message>
        <source>Quick Start</source>
        <translation>Быстрый старт</translation>
    </message>
    <message>
        <source>Copy the Last Report as JSON</source>
        <translation>Копировать последний отчёт как JSON</translation>
    </message>
    <message>
        <source>Kernels, projects and traces (%1)</source>
        <translation>Ядра, проекты и трассы (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Файлы данных (%1)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Сочетания клавиш…</translation>
    </message>
    <message>
        <source>Maximise or Restore the Panel</source>
        <translation>Развернуть или восстановить панель</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Отладка</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Тюнинг</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Сохранить отчёт</translation>
    </message>
    <message>
        <source>Save the Last Report as SARIF or JUnit XML…</source>
        <translation>Сохранить последний отчёт в SARIF или JUnit XML…</translation>
    </message>
</context>
<context>
    <name>cldeck::SpaceDialog</name>
    <message>
        <source>Tuning Space</source>
        <translation>Пространство поиска</translation>
    </message>
    <message>
        <source>auto for all that are legal, or a list such as 16, 16; 32, 8</source>
        <translation>auto — все допустимые, или список, например 16, 16; 32, 8</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Local sizes</source>
        <translation>Локальные размеры</translation>
    </message>
    <message>
        <source>Tolerance without expectations</source>
        <translation>Допуск, если нет ожиданий</translation>
    </message>
    <message>
        <source>Floating-point operations</source>
        <translation>Операций с плавающей точкой</translation>
    </message>
    <message>
        <source>The first, with the time of all launches</source>
        <translation>Первое, по времени всех запусков</translation>
    </message>
    <message>
        <source>Scratch variables</source>
        <translation>Вспомогательные переменные</translation>
    </message>
    <message>
        <source>Intermediate results, which may differ between candidates</source>
        <translation>Промежуточные результаты, которые могут различаться у кандидатов</translation>
    </message>
    <message>
        <source>Defines, one per line</source>
        <translation>Макросы, по одному в строке</translation>
    </message>
    <message>
        <source>Options, one choice per line</source>
        <translation>Опции, по варианту в строке</translation>
    </message>
    <message>
        <source>Constraints, one per line</source>
        <translation>Ограничения, по одному в строке</translation>
    </message>
</context>
<context>
    <name>cldeck::StartPanel</name>
    <message>
        <source>Examples and recent files</source>
        <translation>Примеры и недавние файлы</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Новое ядро</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
</context>
<context>
    <name>cldeck::StopBar</name>
    <message>
        <source>Breakpoints…</source>
        <translation>Точки останова…</translation>
    </message>
    <message>
        <source>Pause at the Next Call</source>
        <translation>Приостановить на следующем вызове</translation>
    </message>
    <message>
        <source>Next Call</source>
        <translation>Следующий вызов</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Attach gdb</source>
        <translation>Подключить gdb</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Точки останова</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Stopped before call %1, %2</source>
        <translation>Останов перед вызовом %1, %2</translation>
    </message>
    <message>
        <source>Stopped after call %1, %2: %3</source>
        <translation>Останов после вызова %1, %2: %3</translation>
    </message>
    <message>
        <source>No terminal could be opened. Run this in one: %1</source>
        <translation>Не удалось открыть терминал. Выполните в нём: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::SummaryView</name>
    <message>
        <source>In the selected range:</source>
        <translation>В выбранном диапазоне:</translation>
    </message>
    <message>
        <source>Data was recorded, so the recorder waited for each launch, and nothing overlaps.</source>
        <translation>Записывались данные, поэтому при записи ожидался каждый запуск, и ничто не перекрывается.</translation>
    </message>
</context>
<context>
    <name>cldeck::SweepPanel</name>
    <message>
        <source>Sweep Sizes</source>
        <translation>Замерить серию</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Серия размеров</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Диаграмма</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>On all compared devices</source>
        <translation>На всех сравниваемых устройствах</translation>
    </message>
    <message>
        <source>See how time and throughput change with the size of the problem.</source>
        <translation>Узнайте, как время и пропускная способность зависят от размера задачи.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>ГБ/с</translation>
    </message>
    <message>
        <source>Bytes/s</source>
        <translation>Байт/с</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>Элементов/с</translation>
    </message>
</context>
<context>
    <name>cldeck::Table</name>
    <message>
        <source>Export as CSV</source>
        <translation>Экспорт в CSV</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Таблицы CSV (*.csv)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Экспорт в CSV…</translation>
    </message>
</context>
<context>
    <name>cldeck::TargetActions</name>
    <message>
        <source>Targets…</source>
        <translation>Целевые системы…</translation>
    </message>
    <message>
        <source>Connect to This Target</source>
        <translation>Подключиться к этой целевой системе</translation>
    </message>
    <message>
        <source>Disconnect from This Target</source>
        <translation>Отключиться от этой целевой системы</translation>
    </message>
    <message>
        <source>Survey This Cluster</source>
        <translation>Обследовать этот кластер</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
</context>
<context>
    <name>cldeck::TargetsDialog</name>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Целевые системы</translation>
    </message>
    <message>
        <source>Test connects, and runs a small kernel on each device. For Slurm, it asks for an allocation.</source>
        <translation>Кнопка «Проверить» устанавливает соединение и выполняет небольшое ядро на каждом устройстве. Для Slurm запрашивается выделение ресурсов.</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Добавить целевую систему</translation>
    </message>
    <message>
        <source>Remove this target</source>
        <translation>Удалить эту целевую систему</translation>
    </message>
    <message>
        <source>A host, through ssh</source>
        <translation>Хост, через ssh</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Кластер Slurm</translation>
    </message>
    <message>
        <source>Android, through adb</source>
        <translation>Android, через adb</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>The login node; empty for this machine</source>
        <translation>Узел входа; для этой машины оставьте пустым</translation>
    </message>
    <message>
        <source>List Partitions</source>
        <translation>Показать разделы</translation>
    </message>
    <message>
        <source>List Phones</source>
        <translation>Показать телефоны</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Новая целевая система</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>например, %1</translation>
    </message>
</context>
<context>
    <name>cldeck::TemplateDialog</name>
    <message>
        <source>Templates</source>
        <translation>Шаблоны</translation>
    </message>
    <message>
        <source>One work-item for each element</source>
        <translation>По рабочему элементу на элемент массива</translation>
    </message>
    <message>
        <source>A grid with neighbours</source>
        <translation>Сетка с соседними ячейками</translation>
    </message>
    <message>
        <source>An image filter</source>
        <translation>Фильтр изображения</translation>
    </message>
    <message>
        <source>A sum in local memory</source>
        <translation>Сумма в локальной памяти</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Исходный код</translation>
    </message>
</context>
<context>
    <name>cldeck::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, начало: %2</translation>
    </message>
</context>
<context>
    <name>cldeck::TimingsPanel</name>
    <message>
        <source>Timings</source>
        <translation>Замеры</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>Each launch&apos;s time appears here after a run.</source>
        <translation>Здесь после прогона появится время каждого запуска.</translation>
    </message>
    <message>
        <source>host</source>
        <translation>хост</translation>
    </message>
    <message>
        <source>device</source>
        <translation>устройство</translation>
    </message>
    <message>
        <source>Pin Times as Baseline</source>
        <translation>Закрепить время как базовое</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Интервал 95%</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>К базовому</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Отправлено</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Диаграмма</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Распределение</translation>
    </message>
    <message>
        <source>Build %1. Transfers of %2: %3 to the device, %4 back.</source>
        <translation>Сборка: %1. Передача %2: %3 на устройство, %4 обратно.</translation>
    </message>
    <message>
        <source>As if each of the launch&apos;s buffers were read or written once.</source>
        <translation>Как если бы каждый буфер запуска читался или записывался один раз.</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>Загрузить базовое время…</translation>
    </message>
    <message>
        <source>Output of %1 (*.json)</source>
        <translation>Вывод %1 (*.json)</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>Элементов/с</translation>
    </message>
    <message>
        <source>Bytes/s</source>
        <translation>Байт/с</translation>
    </message>
    <message>
        <source>The device&apos;s timestamps are invalid, so this is the host&apos;s wait for the launch.</source>
        <translation>Метки времени устройства некорректны, поэтому показано, сколько хост ждал завершения запуска.</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceDocument</name>
    <message>
        <source>Total time, %1</source>
        <translation>Общее время, %1</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>The time of each kernel that a trace launches appears here.</source>
        <translation>Здесь появится время каждого ядра, запущенного в трассе.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Функции</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Функция</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>The time of each function that a trace calls appears here.</source>
        <translation>Здесь появится время каждой функции, вызванной в трассе.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Save the Program&apos;s Binary</source>
        <translation>Сохранение двоичного кода программы</translation>
    </message>
    <message>
        <source>Name the Object…</source>
        <translation>Назвать объект…</translation>
    </message>
    <message>
        <source>Show the Object&apos;s Calls</source>
        <translation>Показать вызовы объекта</translation>
    </message>
    <message>
        <source>Save the Program&apos;s Binary…</source>
        <translation>Сохранить двоичный код программы…</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceJobs</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Доверять и выполнить</translation>
    </message>
    <message>
        <source>Trim the Trace</source>
        <translation>Обрезка трассы</translation>
    </message>
    <message>
        <source>All that it has</source>
        <translation>Всё, что есть</translation>
    </message>
    <message>
        <source>Only what a replay needs</source>
        <translation>Только нужное для воспроизведения</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Contents of memory</source>
        <translation>Содержимое памяти</translation>
    </message>
    <message>
        <source>From second</source>
        <translation>С секунды</translation>
    </message>
    <message>
        <source>To second</source>
        <translation>До секунды</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceMode</name>
    <message>
        <source>Trace</source>
        <translation>Трасса</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Функции</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Вывод программы</translation>
    </message>
    <message>
        <source>Record an Application…</source>
        <translation>Записать приложение…</translation>
    </message>
    <message>
        <source>Stop the Application</source>
        <translation>Остановить приложение</translation>
    </message>
    <message>
        <source>Save Trace As…</source>
        <translation>Сохранить трассу как…</translation>
    </message>
    <message>
        <source>Export Shown Calls as CSV…</source>
        <translation>Экспортировать показанные вызовы в CSV…</translation>
    </message>
    <message>
        <source>Toggle Bookmark</source>
        <translation>Поставить или снять закладку</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>Следующая закладка</translation>
    </message>
    <message>
        <source>Previous Bookmark</source>
        <translation>Предыдущая закладка</translation>
    </message>
    <message>
        <source>What a program prints while it is recorded from here appears here.</source>
        <translation>Здесь появится вывод программы, запись которой запущена из этого окна.</translation>
    </message>
    <message>
        <source>Record the OpenCL calls of any application, without changing it. Or open a trace.</source>
        <translation>Запишите вызовы OpenCL любого приложения, не изменяя его. Или откройте трассу.</translation>
    </message>
    <message>
        <source>Calls shown: %1 of %2</source>
        <translation>Показано вызовов: %1 из %2</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Идёт запись…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>No call passes the filter.</source>
        <translation>Ни один вызов не подходит под фильтр.</translation>
    </message>
    <message>
        <source>Waiting for the first OpenCL call…</source>
        <translation>Ожидание первого вызова OpenCL…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись файла %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Файл %1 записан.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Command Queue</source>
        <translation>Очередь команд</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Record the Faulty Example</source>
        <translation>Записать пример с ошибками</translation>
    </message>
    <message>
        <source>Open in Workbench</source>
        <translation>Открыть на стенде</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Воспроизведение</translation>
    </message>
    <message>
        <source>Trim the Trace for Sending…</source>
        <translation>Обрезать трассу для отправки…</translation>
    </message>
    <message>
        <source>Check Every Launch by Replay</source>
        <translation>Проверить все запуски воспроизведением</translation>
    </message>
</context>
<context>
    <name>cldeck::TuningPanel</name>
    <message>
        <source>Time budget of a guided search</source>
        <translation>Лимит времени направленного поиска</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Ход поиска</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Начать тюнинг</translation>
    </message>
    <message>
        <source>Tuning Space…</source>
        <translation>Пространство поиска…</translation>
    </message>
    <message>
        <source>Apply Candidate</source>
        <translation>Применить кандидата</translation>
    </message>
    <message>
        <source>Export Tuning Results…</source>
        <translation>Экспорт результатов тюнинга…</translation>
    </message>
    <message>
        <source>Export Tuning Results</source>
        <translation>Экспорт результатов тюнинга</translation>
    </message>
    <message>
        <source>Running the project as it is…</source>
        <translation>Прогон проекта как есть…</translation>
    </message>
    <message>
        <source>Try local sizes, defines and options, and find the fastest that is still correct.</source>
        <translation>Переберите локальные размеры, макросы и опции и найдите самый быстрый вариант с верным результатом.</translation>
    </message>
    <message>
        <source>Try all</source>
        <translation>Перебрать всё</translation>
    </message>
    <message>
        <source>Time budget of a guided search. At 0, every candidate is tried.</source>
        <translation>Лимит времени направленного поиска. При 0 проверяются все кандидаты.</translation>
    </message>
    <message>
        <source>Restart Tuning</source>
        <translation>Начать тюнинг заново</translation>
    </message>
    <message>
        <source>Tune This Define…</source>
        <translation>Тюнинг этого макроса…</translation>
    </message>
    <message>
        <source>A header of defines, or all results (*.h *.csv *.json *_T4.json)</source>
        <translation>Заголовок с макросами или все результаты (*.h *.csv *.json *_T4.json)</translation>
    </message>
</context>
<context>
    <name>cldeck::TuningView</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (базовый)</translation>
    </message>
    <message>
        <source>%1 – %2, repeats: %3</source>
        <translation>%1 – %2, повторов: %3</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Кандидаты</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикальная ось</translation>
    </message>
</context>
<context>
    <name>cldeck::UsagePanel</name>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Freed at</source>
        <translation>Освобождён</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>Память во времени</translation>
    </message>
    <message>
        <source>Allocations and transfers over time appear here.</source>
        <translation>Здесь появятся выделения и передачи во времени.</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Выделено</translation>
    </message>
    <message>
        <source>Selected call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Time, %1</source>
        <translation>Время, %1</translation>
    </message>
    <message>
        <source>Allocated, %1</source>
        <translation>Выделено, %1</translation>
    </message>
    <message>
        <source>Peak: %1, at call %2</source>
        <translation>Пик: %1, на вызове %2</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation>На устройство</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation>С устройства</translation>
    </message>
    <message>
        <source>Allocations at the peak</source>
        <translation>Выделенная память на пике</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Allocated at</source>
        <translation>Выделен</translation>
    </message>
    <message>
        <source>Transferred, %1</source>
        <translation>Передано, %1</translation>
    </message>
</context>
<context>
    <name>cldeck::VariableChoice</name>
    <message>
        <source>New variable</source>
        <translation>Новая переменная</translation>
    </message>
</context>
<context>
    <name>cldeck::VariablesForm</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Count or shape</source>
        <translation>Число или форма</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно ГПСЧ</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>Ожидаемый результат</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Добавить переменную</translation>
    </message>
    <message>
        <source>Remove the variable</source>
        <translation>Удалить переменную</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Load Contents from a File…</source>
        <translation>Загрузить содержимое из файла…</translation>
    </message>
</context>
<context>
    <name>cldeck::WorkbenchMode</name>
    <message>
        <source>Open a kernel or a project.</source>
        <translation>Откройте ядро или проект.</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Стенд</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Собрать</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Выполнить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Undo Project Change</source>
        <translation>Отменить изменение проекта</translation>
    </message>
    <message>
        <source>Redo Project Change</source>
        <translation>Повторить изменение проекта</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Журнал сборки</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Замеры</translation>
    </message>
    <message>
        <source>Stale: the source, the project or the device has changed since this run.</source>
        <translation>Устарело: после этого прогона изменился исходный код, проект или устройство.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>This run ended after step %1.</source>
        <translation>Этот прогон завершён после шага %1.</translation>
    </message>
    <message>
        <source>Build on All Devices</source>
        <translation>Собрать на всех устройствах</translation>
    </message>
    <message>
        <source>Build Options…</source>
        <translation>Опции сборки…</translation>
    </message>
    <message>
        <source>Run on Save</source>
        <translation>Выполнять при сохранении</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Built on %1</source>
        <translation>Собрано на %1</translation>
    </message>
    <message>
        <source>Failed on %1</source>
        <translation>Не собрано на %1</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Тюнинг</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Отладчик</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>Рабочая группа</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Зонд</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Trust and Build</source>
        <translation>Доверять и собрать</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Add These Files First</source>
        <translation>Поставить их первыми</translation>
    </message>
</context>
</TS>
