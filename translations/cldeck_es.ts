<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>cldeck::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Abrir ejemplo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Traza</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>&amp;Depurar</translation>
    </message>
    <message>
        <source>Dev&amp;ices</source>
        <translation>D&amp;ispositivos</translation>
    </message>
    <message>
        <source>T&amp;uning</source>
        <translation>A&amp;utoajuste</translation>
    </message>
    <message>
        <source>Call List</source>
        <translation>Lista de llamadas</translation>
    </message>
    <message>
        <source>API Debugger</source>
        <translation>Depurador de la API</translation>
    </message>
    <message>
        <source>Device Panels</source>
        <translation>Paneles de dispositivos</translation>
    </message>
    <message>
        <source>Workbench Panels</source>
        <translation>Paneles del taller</translation>
    </message>
    <message>
        <source>Trace Panels</source>
        <translation>Paneles de la traza</translation>
    </message>
    <message>
        <source>Analysis Panels</source>
        <translation>Paneles del análisis</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisDocument</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Each analysis is saved here.</source>
        <translation>Cada análisis se guarda aquí.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Salida del programa</translation>
    </message>
    <message>
        <source>What a program prints while it is recorded from here appears here.</source>
        <translation>Aquí aparece lo que imprime un programa grabado desde esta ventana.</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisMode</name>
    <message>
        <source>New Analysis</source>
        <translation>Nuevo análisis</translation>
    </message>
    <message>
        <source>Analyse the Wasteful Example</source>
        <translation>Analizar el ejemplo ineficiente</translation>
    </message>
    <message>
        <source>Run the Analysis Again</source>
        <translation>Repetir el análisis</translation>
    </message>
    <message>
        <source>Rename the Result…</source>
        <translation>Renombrar el resultado…</translation>
    </message>
    <message>
        <source>Delete the Result…</source>
        <translation>Eliminar el resultado…</translation>
    </message>
    <message>
        <source>Export the Report as HTML…</source>
        <translation>Exportar el informe a HTML…</translation>
    </message>
    <message>
        <source>Export the Timeline for Perfetto…</source>
        <translation>Exportar la línea de tiempo para Perfetto…</translation>
    </message>
    <message>
        <source>Export the Analysis as CSV…</source>
        <translation>Exportar el análisis a CSV…</translation>
    </message>
    <message>
        <source>Open the Slowest Launch</source>
        <translation>Abrir el lanzamiento más lento</translation>
    </message>
    <message>
        <source>Open in Workbench</source>
        <translation>Abrir en el taller</translation>
    </message>
    <message>
        <source>Open the Range as a Pipeline</source>
        <translation>Abrir el rango como pipeline</translation>
    </message>
    <message>
        <source>Show the Call in the Trace</source>
        <translation>Mostrar la llamada en la traza</translation>
    </message>
    <message>
        <source>Zoom to the Range</source>
        <translation>Ampliar el rango seleccionado</translation>
    </message>
    <message>
        <source>Show the Whole Timeline</source>
        <translation>Mostrar toda la línea de tiempo</translation>
    </message>
    <message>
        <source>Clear the Range</source>
        <translation>Quitar el rango</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; and its trace?</source>
        <translation>¿Eliminar «%1» y su traza?</translation>
    </message>
    <message>
        <source>Take &quot;%1&quot; off the list? Its file stays.</source>
        <translation>¿Quitar «%1» de la lista? Su archivo se conserva.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>Puntos calientes</translation>
    </message>
    <message>
        <source>Memory commands</source>
        <translation>Comandos de memoria</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>Llamadas API</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>Host y dispositivo</translation>
    </message>
    <message>
        <source>FPGA source lines</source>
        <translation>Líneas de código FPGA</translation>
    </message>
    <message>
        <source>Open the profile.json of an FPGA design that was built with -Xsprofile and run under aocl profile.</source>
        <translation>Abra el profile.json de un diseño FPGA compilado con -Xsprofile y ejecutado con aocl profile.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>FPGA</source>
        <translation>FPGA</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Extract Each Kernel…</source>
        <translation>Extraer cada kernel…</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Intervalos con nombre</translation>
    </message>
    <message>
        <source>A program can name its phases with cldeck_range_push(), from cldeck/ranges.h.</source>
        <translation>Un programa puede dar nombre a sus fases con cldeck_range_push(), de cldeck/ranges.h.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Sustituciones</translation>
    </message>
    <message>
        <source>Show the Findings</source>
        <translation>Mostrar los hallazgos</translation>
    </message>
</context>
<context>
    <name>cldeck::AnalysisRun</name>
    <message>
        <source>Resume the Recording</source>
        <translation>Reanudar la grabación</translation>
    </message>
    <message>
        <source>Stop the Analysis</source>
        <translation>Detener el análisis</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Salida del programa</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>Recording on %1…</source>
        <translation>Grabando en %1…</translation>
    </message>
</context>
<context>
    <name>cldeck::ApplicationForm</name>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Carpeta de trabajo</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>NAME=value OTHER=&quot;two words&quot;</source>
        <translation>NOMBRE=valor OTRO=&quot;dos palabras&quot;</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
</context>
<context>
    <name>cldeck::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>cldeck::BarChart</name>
    <message>
        <source>Median time, %1</source>
        <translation>Mediana del tiempo, %1</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
</context>
<context>
    <name>cldeck::BreakpointForm</name>
    <message>
        <source>Stop after any call that fails</source>
        <translation>Detener tras cualquier llamada que falle</translation>
    </message>
    <message>
        <source>Stop at functions</source>
        <translation>Detener en funciones</translation>
    </message>
    <message>
        <source>Stop at kernels</source>
        <translation>Detener en kernels</translation>
    </message>
    <message>
        <source>Stop at call number</source>
        <translation>Detener en la llamada n.º</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferGrid</name>
    <message>
        <source>Contents of the buffer</source>
        <translation>Contenido del búfer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>This is too much to copy. Save the variable to a file instead.</source>
        <translation>Son demasiados datos para copiarlos. Guarde la variable en un archivo.</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferPlot</name>
    <message>
        <source>Plot of the buffer</source>
        <translation>Gráfica del búfer</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>cldeck::BufferViewer</name>
    <message>
        <source>Go to index</source>
        <translation>Ir al índice</translation>
    </message>
    <message>
        <source>Row width</source>
        <translation>Ancho de fila</translation>
    </message>
    <message>
        <source>Give an index from 0 to %1.</source>
        <translation>Indique un índice de 0 a %1.</translation>
    </message>
    <message>
        <source>Minimum %1, maximum %2, mean %3, NaN: %4, Inf: %5</source>
        <translation>Mín. %1, máx. %2, media %3, NaN: %4, Inf: %5</translation>
    </message>
    <message>
        <source>Find a value or nan</source>
        <translation>Buscar valor o nan</translation>
    </message>
    <message>
        <source>Next mismatch</source>
        <translation>Siguiente discrepancia</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Decimal</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>Hexadecimal</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Line plot</source>
        <translation>Gráfica de línea</translation>
    </message>
    <message>
        <source>Read the bytes as another type: a built-in one, one of the source, or struct { … }</source>
        <translation>Leer los bytes como otro tipo: uno integrado, uno del código fuente o struct { … }</translation>
    </message>
    <message>
        <source>The type is larger than the buffer.</source>
        <translation>El tipo es mayor que el búfer.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
</context>
<context>
    <name>cldeck::CallList</name>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>Tiempo, ms</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>On device</source>
        <translation>En disp.</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>En curso</translation>
    </message>
</context>
<context>
    <name>cldeck::CheckAction</name>
    <message>
        <source>Check for Faults</source>
        <translation>Comprobar si hay fallos</translation>
    </message>
    <message>
        <source>Check All Work-Groups</source>
        <translation>Comprobar todos los work-groups</translation>
    </message>
    <message>
        <source>Debug the First</source>
        <translation>Depurar el primero</translation>
    </message>
</context>
<context>
    <name>cldeck::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>advertencia: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>(Edit ▸ Apply a Fix)</source>
        <translation>(Editar ▸ Aplicar una corrección)</translation>
    </message>
</context>
<context>
    <name>cldeck::CodePanel</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>Diferencia siguiente</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Against the last build</source>
        <translation>Frente a la compilación anterior</translation>
    </message>
    <message>
        <source>Against the pinned code</source>
        <translation>Frente al código fijado</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Arquitectura</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Save the Code As…</source>
        <translation>Guardar el código como…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Stale: the source or its options have changed.</source>
        <translation>Desactualizado: cambió el código fuente o sus opciones.</translation>
    </message>
    <message>
        <source>Save the Code</source>
        <translation>Guardar el código</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Sin comparar</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>Mostrar el código</translation>
    </message>
    <message>
        <source>The source does not compile. See the diagnostics.</source>
        <translation>El código fuente no compila. Consulte los diagnósticos.</translation>
    </message>
    <message>
        <source>Kernel resources</source>
        <translation>Recursos del kernel</translation>
    </message>
    <message>
        <source>Output format</source>
        <translation>Formato de salida</translation>
    </message>
    <message>
        <source>Pin This Code for Comparison</source>
        <translation>Fijar este código para comparar</translation>
    </message>
    <message>
        <source>Showing this code may run a part of it.</source>
        <translation>Al mostrar este código podría ejecutarse una parte de él.</translation>
    </message>
    <message>
        <source>Best occupancy</source>
        <translation>Ocupación máxima</translation>
    </message>
</context>
<context>
    <name>cldeck::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Escriba un comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
</context>
<context>
    <name>cldeck::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>Devices to compare</source>
        <translation>Dispositivos que se comparan</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>Filtrar por texto</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Solo diferencias</translation>
    </message>
    <message>
        <source>These devices do not differ.</source>
        <translation>Estos dispositivos no difieren.</translation>
    </message>
    <message>
        <source>A comparison needs two devices. Open a saved report, or the output of clinfo.</source>
        <translation>Una comparación necesita dos dispositivos. Abra un informe guardado o la salida de clinfo.</translation>
    </message>
</context>
<context>
    <name>cldeck::ComparePanel</name>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Resultado esperado</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>Frente a la primera</translation>
    </message>
    <message>
        <source>Run the project on every device, or in several ways on one, and see what changes its result.</source>
        <translation>Ejecute el proyecto en todos los dispositivos, o de varias formas en uno, y vea qué cambia su resultado.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>No coincide</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Devices to compare</source>
        <translation>Dispositivos que se comparan</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Compare Devices</source>
        <translation>Comparar dispositivos</translation>
    </message>
    <message>
        <source>Explain the Result</source>
        <translation>Explicar el resultado</translation>
    </message>
</context>
<context>
    <name>cldeck::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>cldeck::DataPanel</name>
    <message>
        <source>Save Variable As…</source>
        <translation>Guardar variable como…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The buffers appear here after a run.</source>
        <translation>Los búferes aparecen aquí tras una ejecución.</translation>
    </message>
    <message>
        <source>This run has no buffers.</source>
        <translation>Esta ejecución no tiene búferes.</translation>
    </message>
    <message>
        <source>Changed by the run.</source>
        <translation>Modificada por la ejecución.</translation>
    </message>
    <message>
        <source>Not changed by the run.</source>
        <translation>No modificada por la ejecución.</translation>
    </message>
    <message>
        <source>Save Variable</source>
        <translation>Guardar variable</translation>
    </message>
    <message>
        <source>Data files (*.npy *.csv *.png *.bin)</source>
        <translation>Archivos de datos (*.npy *.csv *.png *.bin)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>After | before</source>
        <translation>Después | antes</translation>
    </message>
    <message>
        <source>After | expected</source>
        <translation>Después | esperado</translation>
    </message>
    <message>
        <source>Expect These Contents from Now On</source>
        <translation>Fijar como resultado esperado</translation>
    </message>
    <message>
        <source>Who Wrote This?</source>
        <translation>¿Quién escribió esto?</translation>
    </message>
</context>
<context>
    <name>cldeck::DebuggerPanel</name>
    <message>
        <source>Variables and watches</source>
        <translation>Variables e inspecciones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Work-item</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Añadir una inspección</translation>
    </message>
    <message>
        <source>Debug or Continue</source>
        <translation>Depurar o continuar</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>Avanzar sin entrar</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>Entrar en la función</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>Salir de la función</translation>
    </message>
    <message>
        <source>Stop Debugging</source>
        <translation>Detener la depuración</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>Alternar punto de interrupción</translation>
    </message>
    <message>
        <source>Breakpoint Condition…</source>
        <translation>Condición de interrupción…</translation>
    </message>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>Punto de interrupción en la línea %1</translation>
    </message>
    <message>
        <source>Stop any work-item for which this holds, such as %1 or %2:</source>
        <translation>Detener cualquier work-item que cumpla esta condición, por ejemplo %1 o %2:</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>Quitar todos los puntos de interrupción</translation>
    </message>
    <message>
        <source>Show for the Whole Work-Group</source>
        <translation>Mostrar para todo el work-group</translation>
    </message>
    <message>
        <source>Remove Watch</source>
        <translation>Quitar inspección</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>el primero</translation>
    </message>
    <message>
        <source>Add a watch, such as %1</source>
        <translation>Añada una inspección, como %1</translation>
    </message>
    <message>
        <source>The source has been edited since the start, so lines may be off.</source>
        <translation>El código fuente se editó tras el inicio, así que las líneas pueden no coincidir.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulador</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>Continuar hacia atrás</translation>
    </message>
    <message>
        <source>Find the Difference on Another Device…</source>
        <translation>Buscar la diferencia en otro dispositivo…</translation>
    </message>
    <message>
        <source>There is no other device.</source>
        <translation>No hay otro dispositivo.</translation>
    </message>
    <message>
        <source>Go to the Line That Assigned It</source>
        <translation>Ir a la línea que lo asignó</translation>
    </message>
    <message>
        <source>Starting the debugger…</source>
        <translation>Iniciando el depurador…</translation>
    </message>
    <message>
        <source>Click in the margin or press F9 for a breakpoint. F5 starts. The device engine can also step backwards.</source>
        <translation>Haga clic en el margen o pulse F9 para poner un punto de interrupción. F5 inicia. En el dispositivo también se puede retroceder.</translation>
    </message>
    <message>
        <source>These are the device&apos;s values.</source>
        <translation>Son los valores del dispositivo.</translation>
    </message>
</context>
<context>
    <name>cldeck::DetailsPanel</name>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Choose a call to see its arguments and times.</source>
        <translation>Elija una llamada para ver sus argumentos y tiempos.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Choose an object or a call to see properties.</source>
        <translation>Elija un objeto o una llamada para ver sus propiedades.</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Texto completo</translation>
    </message>
</context>
<context>
    <name>cldeck::DevicesMode</name>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Use This Device</source>
        <translation>Usar este dispositivo</translation>
    </message>
    <message>
        <source>Platform Info</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Open Device Report…</source>
        <translation>Abrir informe de dispositivos…</translation>
    </message>
    <message>
        <source>Paste Device Report</source>
        <translation>Pegar informe de dispositivos</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Save Device Report as JSON…</source>
        <translation>Guardar informe de dispositivos como JSON…</translation>
    </message>
    <message>
        <source>Export Devices as Markdown…</source>
        <translation>Exportar dispositivos a Markdown…</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Extensiones</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>Formatos de imagen</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Picos</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Rescan Devices</source>
        <translation>Volver a buscar dispositivos</translation>
    </message>
    <message>
        <source>A report of cldeck, or the output of clinfo</source>
        <translation>Un informe de cldeck o la salida de clinfo</translation>
    </message>
</context>
<context>
    <name>cldeck::DiagnosticsPanel</name>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnósticos</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Next Diagnostic</source>
        <translation>Diagnóstico siguiente</translation>
    </message>
    <message>
        <source>Errors and warnings appear here as you type, and after a build.</source>
        <translation>Los errores y las advertencias aparecen aquí al escribir y tras compilar.</translation>
    </message>
    <message>
        <source>The build has no diagnostics.</source>
        <translation>La compilación no tiene diagnósticos.</translation>
    </message>
    <message>
        <source>The driver named no cause. See the build log.</source>
        <translation>El driver no indicó la causa. Consulte el registro de compilación.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>No diagnostics are left. Build to confirm.</source>
        <translation>No quedan diagnósticos. Compile para confirmarlo.</translation>
    </message>
</context>
<context>
    <name>cldeck::DoctorPage</name>
    <message>
        <source>Check the Installation</source>
        <translation>Comprobar la instalación</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Find out why a device is missing or does not work. A small kernel is run on each device.</source>
        <translation>Averigüe por qué falta un dispositivo o no funciona. En cada uno se ejecuta un kernel pequeño.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Todo está bien.</translation>
    </message>
</context>
<context>
    <name>cldeck::Document</name>
    <message>
        <source>Another program has removed this file. Save it to keep it.</source>
        <translation>Otro programa eliminó este archivo. Guárdelo para conservarlo.</translation>
    </message>
    <message>
        <source>Another program has changed this file, and it has unsaved edits here.</source>
        <translation>Otro programa modificó este archivo, que aquí tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Conservar mis cambios</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Guardar como UTF-8</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Ir a la definición</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Comentar o descomentar</translation>
    </message>
    <message>
        <source>Format the File</source>
        <translation>Dar formato al archivo</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>Plegar o desplegar</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Plegar o desplegar todo</translation>
    </message>
    <message>
        <source>Select Encoding…</source>
        <translation>Elegir codificación…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its iconv name:</source>
        <translation>Elija una codificación o escriba su nombre de iconv:</translation>
    </message>
    <message>
        <source>Quick Info</source>
        <translation>Información rápida</translation>
    </message>
    <message>
        <source>Signature Help</source>
        <translation>Información de parámetros</translation>
    </message>
    <message>
        <source>Complete Code</source>
        <translation>Autocompletar</translation>
    </message>
</context>
<context>
    <name>cldeck::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>Save File As…</source>
        <translation>Guardar archivo como…</translation>
    </message>
    <message>
        <source>Close File</source>
        <translation>Cerrar archivo</translation>
    </message>
    <message>
        <source>Next File</source>
        <translation>Archivo siguiente</translation>
    </message>
    <message>
        <source>Previous File</source>
        <translation>Archivo anterior</translation>
    </message>
    <message>
        <source>Reopen as %1</source>
        <translation>Reabrir como %1</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir a UTF-8</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Encoding…</source>
        <translation>Codificación…</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Desea guardar los cambios en %1?</translation>
    </message>
    <message>
        <source>No file is open.</source>
        <translation>No hay ningún archivo abierto.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>Select Encoding…</source>
        <translation>Elegir codificación…</translation>
    </message>
    <message>
        <source>Unknown encoding</source>
        <translation>Codificación desconocida</translation>
    </message>
    <message>
        <source>Sources (%1)</source>
        <translation>Archivos fuente (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Find in Files…</source>
        <translation>Buscar en archivos…</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>Ir a la línea…</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Apply a Fix</source>
        <translation>Aplicar una corrección</translation>
    </message>
    <message>
        <source>Add a Cursor at the Next Match</source>
        <translation>Añadir un cursor en la siguiente coincidencia</translation>
    </message>
    <message>
        <source>Add a Cursor Above</source>
        <translation>Añadir un cursor arriba</translation>
    </message>
    <message>
        <source>Add a Cursor Below</source>
        <translation>Añadir un cursor abajo</translation>
    </message>
    <message>
        <source>Split the Editor</source>
        <translation>Dividir el editor</translation>
    </message>
    <message>
        <source>Wrap Lines</source>
        <translation>Partir las líneas largas</translation>
    </message>
    <message>
        <source>Larger Code Font</source>
        <translation>Aumentar la letra del código</translation>
    </message>
    <message>
        <source>Smaller Code Font</source>
        <translation>Reducir la letra del código</translation>
    </message>
    <message>
        <source>Default Code Font Size</source>
        <translation>Restablecer el tamaño de letra del código</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Línea:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nuevo nombre:</translation>
    </message>
    <message>
        <source>Clang knows no fix for this line.</source>
        <translation>Clang no tiene ninguna corrección para esta línea.</translation>
    </message>
</context>
<context>
    <name>cldeck::ExportActions</name>
    <message>
        <source>Trace the Workbench&apos;s Run</source>
        <translation>Grabar una traza de la ejecución del taller</translation>
    </message>
    <message>
        <source>Export as C++ Program…</source>
        <translation>Exportar como programa C++…</translation>
    </message>
    <message>
        <source>Export as PyOpenCL Program…</source>
        <translation>Exportar como programa PyOpenCL…</translation>
    </message>
    <message>
        <source>New Folder for the Program</source>
        <translation>Carpeta nueva para el programa</translation>
    </message>
    <message>
        <source>The program is in %1.</source>
        <translation>El programa está en %1.</translation>
    </message>
</context>
<context>
    <name>cldeck::ExtensionsPage</name>
    <message>
        <source>Extensions</source>
        <translation>Extensiones</translation>
    </message>
    <message>
        <source>Extension or feature</source>
        <translation>Extensión o característica</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>Filtrar por texto</translation>
    </message>
    <message>
        <source>Choose a device in the tree.</source>
        <translation>Elija un dispositivo en el árbol.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
</context>
<context>
    <name>cldeck::Field</name>
    <message>
        <source>Guessed from the kernel. Type to set it yourself.</source>
        <translation>Valor deducido del kernel. Escriba otro para cambiarlo.</translation>
    </message>
</context>
<context>
    <name>cldeck::FilterBar</name>
    <message>
        <source>Filter by text</source>
        <translation>Filtrar por texto</translation>
    </message>
    <message>
        <source>All functions</source>
        <translation>Todas las funciones</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>Todos los hilos</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>Todos los objetos</translation>
    </message>
    <message>
        <source>Show Warm-up, Restores and Guards</source>
        <translation>Mostrar calentamiento, restauraciones y guardas</translation>
    </message>
    <message>
        <source>Filter Calls</source>
        <translation>Filtrar llamadas</translation>
    </message>
    <message>
        <source>Errors Only</source>
        <translation>Solo errores</translation>
    </message>
    <message>
        <source>Bookmarks Only</source>
        <translation>Solo marcadores</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>Hexadecimal</translation>
    </message>
    <message>
        <source>Show All Calls</source>
        <translation>Mostrar todas las llamadas</translation>
    </message>
</context>
<context>
    <name>cldeck::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Not a valid pattern</source>
        <translation>El patrón no es válido</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Reemplazos: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::Form</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1–%2 de %3</translation>
    </message>
</context>
<context>
    <name>cldeck::FormatsPage</name>
    <message>
        <source>Image formats</source>
        <translation>Formatos de imagen</translation>
    </message>
    <message>
        <source>Channel type</source>
        <translation>Tipo de canal</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>Tipo de imagen</translation>
    </message>
    <message>
        <source>R: a kernel can read it. W: write it. +: both at once.</source>
        <translation>R: un kernel puede leerlo. W: escribirlo. +: ambas cosas a la vez.</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>Consultando los drivers…</translation>
    </message>
    <message>
        <source>Choose a device of this machine.</source>
        <translation>Elija un dispositivo de esta máquina.</translation>
    </message>
    <message>
        <source>The device offers no format for this type of image.</source>
        <translation>El dispositivo no ofrece ningún formato para este tipo de imagen.</translation>
    </message>
    <message>
        <source>A simple kernel prefers work-groups of a multiple of %1.</source>
        <translation>Un kernel sencillo prefiere work-groups cuyo tamaño sea múltiplo de %1.</translation>
    </message>
</context>
<context>
    <name>cldeck::GroupPanel</name>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>barrier, line %1</source>
        <translation>barrera, línea %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>Work-group</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Work-item</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Expression for each work-item</source>
        <translation>Expresión para cada work-item</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>While the debugger is halted, this shows all work-items of the group, and its memory.</source>
        <translation>Con el depurador en pausa, aquí se ven todos los work-items del grupo y su memoria.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
</context>
<context>
    <name>cldeck::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
</context>
<context>
    <name>cldeck::HistoryPanel</name>
    <message>
        <source>Read Now</source>
        <translation>Leer ahora</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>After the call</source>
        <translation>Tras la llamada</translation>
    </message>
    <message>
        <source>Before the call</source>
        <translation>Antes de la llamada</translation>
    </message>
    <message>
        <source>What the call changed</source>
        <translation>Lo que cambió la llamada</translation>
    </message>
    <message>
        <source>Select two with Ctrl to see their difference.</source>
        <translation>Seleccione dos con Ctrl para ver su diferencia.</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>Primer NaN</translation>
    </message>
    <message>
        <source>Choose an image, or a call that uses one, to see its history.</source>
        <translation>Elija una imagen, o una llamada que use una, para ver su historial.</translation>
    </message>
    <message>
        <source>Choose a buffer, or a call that uses one, to see its history.</source>
        <translation>Elija un búfer, o una llamada que use uno, para ver su historial.</translation>
    </message>
    <message>
        <source>Nothing was known to be in it at this call.</source>
        <translation>En esta llamada no se conocía su contenido.</translation>
    </message>
    <message>
        <source>Record with memory contents to see them here.</source>
        <translation>Grabe con el contenido de la memoria para verlo aquí.</translation>
    </message>
    <message>
        <source>Parts were never written, and show as zero.</source>
        <translation>Hay partes que nunca se escribieron y se muestran como cero.</translation>
    </message>
    <message>
        <source>No recorded state has a NaN.</source>
        <translation>Ningún estado grabado tiene un NaN.</translation>
    </message>
    <message>
        <source>The first NaN is in element %1.</source>
        <translation>El primer NaN está en el elemento %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Where Did This Come From?</source>
        <translation>¿De dónde viene esto?</translation>
    </message>
    <message>
        <source>Compute It by a Replay</source>
        <translation>Calcularlo con una reproducción</translation>
    </message>
    <message>
        <source>The trace has only the inputs of what it holds here.</source>
        <translation>La traza solo tiene las entradas de lo que contiene aquí.</translation>
    </message>
    <message>
        <source>After call %1</source>
        <translation>Tras la llamada %1</translation>
    </message>
</context>
<context>
    <name>cldeck::ImageCanvas</name>
    <message>
        <source>The buffer as a picture</source>
        <translation>El búfer como imagen</translation>
    </message>
</context>
<context>
    <name>cldeck::ImageViewer</name>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Automatic range</source>
        <translation>Rango automático</translation>
    </message>
    <message>
        <source>NaN is magenta, a mismatch red.</source>
        <translation>Los NaN se ven en magenta; las discrepancias, en rojo.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Mostrar toda la imagen</translation>
    </message>
</context>
<context>
    <name>cldeck::JobsPanel</name>
    <message>
        <source>Batch Job</source>
        <translation>Trabajo por lotes</translation>
    </message>
    <message>
        <source>The first GPU, else the first CPU</source>
        <translation>La primera GPU o, si no hay, la primera CPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Trabajos</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Submit as a Job…</source>
        <translation>Enviar como trabajo…</translation>
    </message>
    <message>
        <source>Tune on a Job Array…</source>
        <translation>Ajustar en un array de trabajos…</translation>
    </message>
    <message>
        <source>Export as Slurm Job…</source>
        <translation>Exportar como trabajo de Slurm…</translation>
    </message>
    <message>
        <source>New Folder for the Job</source>
        <translation>Carpeta nueva para el trabajo</translation>
    </message>
    <message>
        <source>Refresh the Jobs</source>
        <translation>Actualizar los trabajos</translation>
    </message>
    <message>
        <source>Cancel This Job</source>
        <translation>Cancelar este trabajo</translation>
    </message>
    <message>
        <source>Forget This Job</source>
        <translation>Olvidar este trabajo</translation>
    </message>
    <message>
        <source>A batch job runs or tunes the project on a Slurm cluster, and outlives this window.</source>
        <translation>Un trabajo por lotes ejecuta o ajusta el proyecto en un clúster Slurm, y continúa aunque se cierre esta ventana.</translation>
    </message>
</context>
<context>
    <name>cldeck::KernelPicker</name>
    <message>
        <source>Current kernel</source>
        <translation>Kernel actual</translation>
    </message>
    <message>
        <source>No kernel</source>
        <translation>Sin kernel</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
</context>
<context>
    <name>cldeck::KeysDialog</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Nuevo atajo</translation>
    </message>
    <message>
        <source>No keys</source>
        <translation>Sin atajo</translation>
    </message>
    <message>
        <source>The default keys</source>
        <translation>Atajo predeterminado</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has these keys. Take them from it first.</source>
        <translation>«%1» ya usa este atajo. Quíteselo primero.</translation>
    </message>
</context>
<context>
    <name>cldeck::KindDialog</name>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>cldeck::LastRun</name>
    <message>
        <source>The rest is not shown. cldeck-cli run prints more.</source>
        <translation>El resto no se muestra. cldeck-cli run imprime más.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>What a kernel prints with printf appears here.</source>
        <translation>Lo que un kernel imprime con printf aparece aquí.</translation>
    </message>
    <message>
        <source>All results match</source>
        <translation>Todos los resultados coinciden</translation>
    </message>
    <message>
        <source>A result does not match</source>
        <translation>Un resultado no coincide</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>Compilado en %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En curso</translation>
    </message>
</context>
<context>
    <name>cldeck::LaunchChoice</name>
    <message>
        <source>Launch</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Launch: automatic</source>
        <translation>Lanzamiento: automático</translation>
    </message>
</context>
<context>
    <name>cldeck::LaunchForm</name>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Añadir un parámetro</translation>
    </message>
    <message>
        <source>Name of the parameter</source>
        <translation>Nombre del parámetro</translation>
    </message>
    <message>
        <source>Value of the parameter</source>
        <translation>Valor del parámetro</translation>
    </message>
    <message>
        <source>Remove the parameter</source>
        <translation>Quitar el parámetro</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Opciones de compilación</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>Tamaño global</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>Tamaño local</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>bytes</translation>
    </message>
    <message>
        <source>Edit the variable</source>
        <translation>Editar la variable</translation>
    </message>
    <message>
        <source>Build first, to list the kernels</source>
        <translation>Compile primero para ver los kernels</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Run up to this step</source>
        <translation>Ejecutar hasta este paso</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Copiar a</translation>
    </message>
    <message>
        <source>Other variable</source>
        <translation>Otra variable</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Build Options…</source>
        <translation>Opciones de compilación…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>All, or: from, to, bytes</source>
        <translation>Todo, o: origen, destino, bytes</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Guess the arguments again</source>
        <translation>Volver a deducir los argumentos</translation>
    </message>
    <message>
        <source>Unfold the step</source>
        <translation>Desplegar el paso</translation>
    </message>
    <message>
        <source>Fold the step</source>
        <translation>Plegar el paso</translation>
    </message>
    <message>
        <source>In the pipeline</source>
        <translation>Incluido en el pipeline</translation>
    </message>
</context>
<context>
    <name>cldeck::LinkAction</name>
    <message>
        <source>Link Objects…</source>
        <translation>Enlazar objetos…</translation>
    </message>
    <message>
        <source>Objects and Libraries to Link</source>
        <translation>Objetos y bibliotecas para enlazar</translation>
    </message>
    <message>
        <source>Code that was saved as SPIR 1.2 (*.bc *.spir)</source>
        <translation>Código guardado como SPIR 1.2 (*.bc *.spir)</translation>
    </message>
    <message>
        <source>Library (*.bc)</source>
        <translation>Biblioteca (*.bc)</translation>
    </message>
    <message>
        <source>Link Into</source>
        <translation>Enlazar en</translation>
    </message>
    <message>
        <source>Program, in SPIR 1.2 or SPIR-V (*.bc *.spv)</source>
        <translation>Programa en SPIR 1.2 o SPIR-V (*.bc *.spv)</translation>
    </message>
</context>
<context>
    <name>cldeck::ListingView</name>
    <message>
        <source>Compiler output</source>
        <translation>Salida del compilador</translation>
    </message>
</context>
<context>
    <name>cldeck::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
</context>
<context>
    <name>cldeck::Message</name>
    <message>
        <source>This computer has too little free memory for the request.</source>
        <translation>Este equipo no tiene suficiente memoria libre para la solicitud.</translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation>Escríbalo como %1.</translation>
    </message>
    <message>
        <source>The project has no variable &quot;%1&quot;.</source>
        <translation>El proyecto no tiene ninguna variable «%1».</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fabricante</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Versión de OpenCL</translation>
    </message>
    <message>
        <source>Numeric version</source>
        <translation>Versión numérica</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Extensiones</translation>
    </message>
    <message>
        <source>Extensions with versions</source>
        <translation>Extensiones con versiones</translation>
    </message>
    <message>
        <source>Host timer resolution</source>
        <translation>Resolución del temporizador del host</translation>
    </message>
    <message>
        <source>Suffix of extension functions</source>
        <translation>Sufijo de las funciones de extensión</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>ID del fabricante</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Versión del driver</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Conformance suite passed</source>
        <translation>Pruebas de conformidad superadas</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Unidades de cómputo</translation>
    </message>
    <message>
        <source>Clock frequency</source>
        <translation>Frecuencia de reloj</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Work-group máximo</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>Dimensiones de work-items</translation>
    </message>
    <message>
        <source>Largest local size by dimension</source>
        <translation>Tamaño local máximo por dimensión</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>Múltiplo preferido de work-group</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>Work-groups no uniformes</translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translation>Subgrupos por work-group</translation>
    </message>
    <message>
        <source>Independent progress of sub-groups</source>
        <translation>Avance independiente de subgrupos</translation>
    </message>
    <message>
        <source>Execution capabilities</source>
        <translation>Capacidades de ejecución</translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translation>Subdispositivos</translation>
    </message>
    <message>
        <source>Partition types</source>
        <translation>Tipos de partición</translation>
    </message>
    <message>
        <source>Affinity domains</source>
        <translation>Dominios de afinidad</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Memoria global</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translation>Reserva máxima</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Memoria local</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>Tipo de memoria local</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Búfer constante máximo</translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translation>Argumentos constantes</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Tipo de caché</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>Tamaño de caché</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Línea de caché</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>Memoria compartida con el host</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>Memoria virtual compartida</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>Corrección de errores</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Ancho de dirección</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-endian</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>Alineación de búferes</translation>
    </message>
    <message>
        <source>Data type alignment</source>
        <translation>Alineación de tipos de datos</translation>
    </message>
    <message>
        <source>Largest program variable</source>
        <translation>Variable de programa máxima</translation>
    </message>
    <message>
        <source>Preferred total of program variables</source>
        <translation>Total preferido de variables de programa</translation>
    </message>
    <message>
        <source>Atomic operations</source>
        <translation>Operaciones atómicas</translation>
    </message>
    <message>
        <source>Atomic fences</source>
        <translation>Fences atómicos</translation>
    </message>
    <message>
        <source>Alignment of shared atomics</source>
        <translation>Alineación de atómicos compartidos</translation>
    </message>
    <message>
        <source>Alignment of global atomics</source>
        <translation>Alineación de atómicos globales</translation>
    </message>
    <message>
        <source>Alignment of local atomics</source>
        <translation>Alineación de atómicos locales</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Versión de OpenCL C</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>Todas las versiones de OpenCL C</translation>
    </message>
    <message>
        <source>OpenCL C features</source>
        <translation>Características de OpenCL C</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Compilador disponible</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Enlazador disponible</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>Lenguajes intermedios</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>Lenguajes intermedios con versiones</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>Kernels integrados</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>Kernels integrados con versiones</translation>
    </message>
    <message>
        <source>Total size of arguments</source>
        <translation>Tamaño total de los argumentos</translation>
    </message>
    <message>
        <source>printf buffer</source>
        <translation>Búfer de printf</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>Espacio de direcciones genérico</translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translation>Funciones de work-group</translation>
    </message>
    <message>
        <source>Half precision (fp16)</source>
        <translation>Media precisión (fp16)</translation>
    </message>
    <message>
        <source>Single precision (fp32)</source>
        <translation>Precisión simple (fp32)</translation>
    </message>
    <message>
        <source>Double precision (fp64)</source>
        <translation>Precisión doble (fp64)</translation>
    </message>
    <message>
        <source>Preferred vector width of %1</source>
        <translation>Ancho de vector preferido de %1</translation>
    </message>
    <message>
        <source>Native vector width of %1</source>
        <translation>Ancho de vector nativo de %1</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>Admite imágenes</translation>
    </message>
    <message>
        <source>Width of 2D images</source>
        <translation>Ancho de imágenes 2D</translation>
    </message>
    <message>
        <source>Height of 2D images</source>
        <translation>Alto de imágenes 2D</translation>
    </message>
    <message>
        <source>Width of 3D images</source>
        <translation>Ancho de imágenes 3D</translation>
    </message>
    <message>
        <source>Height of 3D images</source>
        <translation>Alto de imágenes 3D</translation>
    </message>
    <message>
        <source>Depth of 3D images</source>
        <translation>Profundidad de imágenes 3D</translation>
    </message>
    <message>
        <source>Size of images from buffers</source>
        <translation>Tamaño de imágenes creadas desde búferes</translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translation>Imágenes por array</translation>
    </message>
    <message>
        <source>Row alignment of images</source>
        <translation>Alineación de filas de imágenes</translation>
    </message>
    <message>
        <source>Address alignment of images</source>
        <translation>Alineación de direcciones de imágenes</translation>
    </message>
    <message>
        <source>Read-only image arguments</source>
        <translation>Argumentos de imagen de solo lectura</translation>
    </message>
    <message>
        <source>Write-only image arguments</source>
        <translation>Argumentos de imagen de solo escritura</translation>
    </message>
    <message>
        <source>Read-write image arguments</source>
        <translation>Argumentos de imagen de lectura y escritura</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translation>Samplers</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>Propiedades de la cola de comandos</translation>
    </message>
    <message>
        <source>Properties of host queues</source>
        <translation>Propiedades de las colas del host</translation>
    </message>
    <message>
        <source>Profiling timer resolution</source>
        <translation>Resolución del temporizador de perfilado</translation>
    </message>
    <message>
        <source>User synchronises shared objects</source>
        <translation>El usuario sincroniza los objetos compartidos</translation>
    </message>
    <message>
        <source>Device-side enqueue</source>
        <translation>Encolado desde el dispositivo</translation>
    </message>
    <message>
        <source>Properties of device queues</source>
        <translation>Propiedades de las colas de dispositivo</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>Tamaño preferido de cola de dispositivo</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>Cola de dispositivo máxima</translation>
    </message>
    <message>
        <source>Device queues</source>
        <translation>Colas de dispositivo</translation>
    </message>
    <message>
        <source>Events in a device queue</source>
        <translation>Eventos por cola de dispositivo</translation>
    </message>
    <message>
        <source>Pipe support</source>
        <translation>Admite pipes</translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translation>Argumentos de pipe</translation>
    </message>
    <message>
        <source>Reservations on a pipe</source>
        <translation>Reservas por pipe</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>Paquete de pipe máximo</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Cómputo</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compilador</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Queues and pipes</source>
        <translation>Colas y pipes</translation>
    </message>
    <message>
        <source>Cannot create a pipe: %1.</source>
        <translation>No se puede crear una tubería: %1.</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>no existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>permiso denegado</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the file system is read-only</source>
        <translation>el sistema de archivos es de solo lectura</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text.</source>
        <translation>La línea %1 no es texto %2 válido.</translation>
    </message>
    <message>
        <source>%1 has no character &quot;%2&quot;, which is on line %3.</source>
        <translation>%1 no tiene el carácter «%2», que aparece en la línea %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it has %1, and the limit is %2</source>
        <translation>ocupa %1 y el límite es %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quiso decir «%1»?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Las opciones son: %1.</translation>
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
        <translation>expandido desde esta macro</translation>
    </message>
    <message>
        <source>The program has more files than the limit of %1.</source>
        <translation>El número de archivos del programa supera el límite de %1.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed in %1</source>
        <translation>Hay comillas sin cerrar en %1</translation>
    </message>
    <message>
        <source>The option %1 needs a value.</source>
        <translation>La opción %1 necesita un valor.</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; ends too early.</source>
        <translation>La expresión «%1» termina antes de tiempo.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is unknown.</source>
        <translation>El nombre «%1» es desconocido.</translation>
    </message>
    <message>
        <source>%1 is not a 64-bit integer.</source>
        <translation>%1 no es un entero de 64 bits.</translation>
    </message>
    <message>
        <source>%1() cannot be used where an integer is needed.</source>
        <translation>%1() no se puede usar donde se necesita un entero.</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>La expresión divide por cero.</translation>
    </message>
    <message>
        <source>The expression overflows 64-bit integers.</source>
        <translation>La expresión desborda los enteros de 64 bits.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>El número de niveles de anidamiento supera el límite de %1.</translation>
    </message>
    <message>
        <source>The expression has more terms than the limit of %1.</source>
        <translation>El número de términos de la expresión supera el límite de %1.</translation>
    </message>
    <message>
        <source>A value is needed here.</source>
        <translation>Aquí se necesita un valor.</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; cannot be read from &quot;%2&quot; on.</source>
        <translation>La expresión «%1» no se puede leer a partir de «%2».</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>%1 no cabe en el tipo %2.</translation>
    </message>
    <message>
        <source>At index %1: %2</source>
        <translation>En el índice %1: %2</translation>
    </message>
    <message>
        <source>The number of values, %1, is not a multiple of the %2 components of %3.</source>
        <translation>El número de valores, %1, no es múltiplo de %2, el número de componentes de %3.</translation>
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
        <translation>La consulta falló con %1.</translation>
    </message>
    <message>
        <source>The driver gave an impossible size in bytes: %1.</source>
        <translation>El driver indicó un tamaño en bytes imposible: %1.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot;, named by %2, does not load: %3</source>
        <translation>El driver «%1», indicado en %2, no se puede cargar: %3</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot; offers no platform.</source>
        <translation>El driver «%1» no ofrece ninguna plataforma.</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot; was left out, because it did not answer.</source>
        <translation>Se omitió el driver «%1» porque no respondió.</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>No hay ningún driver de OpenCL instalado.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>Ningún driver de OpenCL ofrece un dispositivo.</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s OpenCL driver, or PoCL to use the processor: on Debian and Ubuntu the package is pocl-opencl-icd.</source>
        <translation>Instale el driver de OpenCL del fabricante de su GPU, o PoCL para usar el procesador: en Debian y Ubuntu, el paquete es pocl-opencl-icd.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. It matches these devices:%2</source>
        <translation>«%1» es ambiguo. Coincide con estos dispositivos:%2</translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. These are present:%2</source>
        <translation>Ningún dispositivo coincide con «%1». Están presentes estos:%2</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>%1 no indica ninguna biblioteca.</translation>
    </message>
    <message>
        <source>The device cannot be used: %1 returned %2.</source>
        <translation>No se puede usar el dispositivo: %1 devolvió %2.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Give the variable a count, or use decimal points.</source>
        <translation>«%1» podría ser un número o dos. Indique la cantidad de elementos de la variable o use puntos decimales.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have a decimal mark or a thousands separator. Save the file without thousands separators, with commas between values and decimal points.</source>
        <translation>«%1» podría tener un separador decimal o uno de miles. Guarde el archivo sin separadores de miles, con comas entre los valores y con puntos decimales.</translation>
    </message>
    <message>
        <source>A cell is empty.</source>
        <translation>Hay una celda vacía.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>This file&apos;s decimal mark is &quot;%1&quot;.</source>
        <translation>El separador decimal de este archivo es «%1».</translation>
    </message>
    <message>
        <source>The number of cells is %1, but the first row has %2.</source>
        <translation>El número de celdas es %1, pero la primera fila tiene %2.</translation>
    </message>
    <message>
        <source>The size in bytes, %1, is not a multiple of %2, the size of %3.</source>
        <translation>El tamaño en bytes, %1, no es múltiplo de %2, el tamaño de %3.</translation>
    </message>
    <message>
        <source>%1: The extension names no data format. Use one of %2.</source>
        <translation>%1: La extensión no corresponde a ningún formato de datos. Use una de estas: %2.</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>El archivo no contiene números.</translation>
    </message>
    <message>
        <source>The data is larger than the limit of %1.</source>
        <translation>Los datos superan el límite de %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice in one object.</source>
        <translation>La clave «%1» aparece dos veces en un mismo objeto.</translation>
    </message>
    <message>
        <source>An object has more keys than the limit of %1.</source>
        <translation>El número de claves de un objeto supera el límite de %1.</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>el texto termina antes de tiempo</translation>
    </message>
    <message>
        <source>a comma stands before the closing bracket</source>
        <translation>hay una coma antes del corchete o la llave de cierre</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON no admite comentarios</translation>
    </message>
    <message>
        <source>Invalid JSON at line %1, column %2: %3.</source>
        <translation>JSON no válido en la línea %1, columna %2: %3.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Se esperaba %1, pero se encontró %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown.</source>
        <translation>La clave «%1» es desconocida.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Falta la clave «%1».</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una cadena</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a whole number that is not negative</source>
        <translation>un número entero no negativo</translation>
    </message>
    <message>
        <source>a number or an expression</source>
        <translation>un número o una expresión</translation>
    </message>
    <message>
        <source>This is not a valid .npy file.</source>
        <translation>No es un archivo .npy válido.</translation>
    </message>
    <message>
        <source>The NumPy type &quot;%1&quot; does not hold numbers that OpenCL has.</source>
        <translation>El tipo de NumPy «%1» no contiene números que OpenCL admita.</translation>
    </message>
    <message>
        <source>The file is cut off: it has room for %1 of its %2 items.</source>
        <translation>El archivo está truncado: solo caben %1 de sus %2 elementos.</translation>
    </message>
    <message>
        <source>The picture&apos;s channels, %1 to a pixel, do not fit the type %2.</source>
        <translation>Los canales de la imagen, %1 por píxel, no corresponden al tipo %2.</translation>
    </message>
    <message>
        <source>A PNG cannot hold the type %1.</source>
        <translation>Un PNG no puede contener el tipo %1.</translation>
    </message>
    <message>
        <source>A PNG cannot be %1 by %2 pixels. Give the variable a shape.</source>
        <translation>Un PNG no puede medir %1 por %2 píxeles. Indique una forma para la variable.</translation>
    </message>
    <message>
        <source>A PNG cannot hold the value %1.</source>
        <translation>Un PNG no puede contener el valor %1.</translation>
    </message>
    <message>
        <source>Give one, two or three sizes.</source>
        <translation>Indique uno, dos o tres tamaños.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no valid name. Use letters, digits and underscores.</source>
        <translation>«%1» no es un nombre válido. Use letras, dígitos y guiones bajos.</translation>
    </message>
    <message>
        <source>Give only one of &quot;values&quot;, &quot;file&quot; and &quot;%1&quot;.</source>
        <translation>Indique solo una de las claves «values», «file» y «%1».</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>Una tolerancia no puede ser negativa.</translation>
    </message>
    <message>
        <source>An argument is a number, a variable&apos;s name, null, {&quot;local&quot;: BYTES} or {&quot;value&quot;: V}.</source>
        <translation>Un argumento es un número, el nombre de una variable, null, {&quot;local&quot;: BYTES} o {&quot;value&quot;: V}.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La lista está vacía.</translation>
    </message>
    <message>
        <source>This file has format %1, and this cldeck reads format %2. A newer cldeck may open it.</source>
        <translation>Este archivo tiene el formato %1 y este cldeck lee el formato %2. Es posible que una versión más reciente de cldeck lo abra.</translation>
    </message>
    <message>
        <source>libclang could not read the source.</source>
        <translation>libclang no pudo leer el código fuente.</translation>
    </message>
    <message>
        <source>A message from a helper process is damaged.</source>
        <translation>Un mensaje de un proceso auxiliar está dañado.</translation>
    </message>
    <message>
        <source>A helper process sent &quot;%1&quot; instead of a message.</source>
        <translation>Un proceso auxiliar envió «%1» en lugar de un mensaje.</translation>
    </message>
    <message>
        <source>A helper process speaks protocol %1 instead of %2. Install cldeck again.</source>
        <translation>Un proceso auxiliar usa el protocolo %1 en lugar del %2. Vuelva a instalar cldeck.</translation>
    </message>
    <message>
        <source>A helper process got a request that it cannot answer now.</source>
        <translation>Un proceso auxiliar recibió una solicitud que no puede atender ahora.</translation>
    </message>
    <message>
        <source>The driver &quot;%1&quot;</source>
        <translation>El driver «%1»</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 terminó con el código %2.</translation>
    </message>
    <message>
        <source>%1 exited with status %2 in %3.</source>
        <translation>%1 terminó con el código %2 en %3.</translation>
    </message>
    <message>
        <source>%1 was killed (SIGKILL), perhaps because memory ran out.</source>
        <translation>%1 terminó de forma forzada (SIGKILL), quizá porque se agotó la memoria.</translation>
    </message>
    <message>
        <source>%1 crashed (%2).</source>
        <translation>%1 se cerró inesperadamente (%2).</translation>
    </message>
    <message>
        <source>%1 crashed (%2) in %3.</source>
        <translation>%1 se cerró inesperadamente (%2) en %3.</translation>
    </message>
    <message>
        <source>%1 crashed (%2) while it ran the kernel &quot;%3&quot;.</source>
        <translation>%1 se cerró inesperadamente (%2) mientras ejecutaba el kernel «%3».</translation>
    </message>
    <message>
        <source>The usual cause is an access outside a buffer.</source>
        <translation>La causa habitual es un acceso fuera de un búfer.</translation>
    </message>
    <message>
        <source>The OpenCL loader, libOpenCL.so.1, is missing or unusable. Install it: on Debian and Ubuntu the package is ocl-icd-libopencl1, and pocl-opencl-icd adds a device.</source>
        <translation>El cargador de OpenCL, libOpenCL.so.1, falta o no se puede usar. Instálelo: en Debian y Ubuntu, el paquete es ocl-icd-libopencl1, y pocl-opencl-icd añade un dispositivo.</translation>
    </message>
    <message>
        <source>%1 timed out: the kernel &quot;%2&quot; had not finished after %3. Look for an endless loop, or raise the time-out.</source>
        <translation>%1 agotó el tiempo de espera: el kernel «%2» no había terminado tras %3. Busque un bucle infinito o aumente el tiempo de espera.</translation>
    </message>
    <message>
        <source>%1 timed out: there was no answer after %2.</source>
        <translation>%1 agotó el tiempo de espera: no hubo respuesta tras %2.</translation>
    </message>
    <message>
        <source>%1 timed out: %2 had not returned after %3.</source>
        <translation>%1 agotó el tiempo de espera: %2 no había retornado tras %3.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>The brackets in &quot;%1&quot; do not match.</source>
        <translation>Los paréntesis, corchetes o llaves de «%1» no están emparejados.</translation>
    </message>
    <message>
        <source>The program has no kernel.</source>
        <translation>El programa no tiene ningún kernel.</translation>
    </message>
    <message>
        <source>The project has no launch.</source>
        <translation>El proyecto no tiene ningún lanzamiento.</translation>
    </message>
    <message>
        <source>The value is %1, but it must be at least %2.</source>
        <translation>El valor es %1, pero debe ser al menos %2.</translation>
    </message>
    <message>
        <source>The source has no type &quot;%1&quot; that a buffer can hold.</source>
        <translation>El código fuente no tiene ningún tipo «%1» que un búfer pueda contener.</translation>
    </message>
    <message>
        <source>The number of elements is %1, but the variable has %2.</source>
        <translation>El número de elementos es %1, pero la variable tiene %2.</translation>
    </message>
    <message>
        <source>The buffer needs %1, but the device&apos;s largest allocation is %2.</source>
        <translation>El búfer necesita %1, pero la reserva máxima del dispositivo es de %2.</translation>
    </message>
    <message>
        <source>A filled variable needs a count.</source>
        <translation>Una variable con relleno necesita una cantidad de elementos.</translation>
    </message>
    <message>
        <source>cldeck cannot make an argument of this type.</source>
        <translation>cldeck no puede crear un argumento de este tipo.</translation>
    </message>
    <message>
        <source>The program has no kernel &quot;%1&quot;.</source>
        <translation>El programa no tiene ningún kernel «%1».</translation>
    </message>
    <message>
        <source>The number of dimensions is %1, but the global size has %2.</source>
        <translation>El número de dimensiones es %1, pero el tamaño global tiene %2.</translation>
    </message>
    <message>
        <source>The number of arguments is %1, but the kernel &quot;%2&quot; takes %3: %4.</source>
        <translation>El número de argumentos es %1, pero el kernel «%2» recibe %3: %4.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; cannot be launched: %2.</source>
        <translation>No se puede lanzar el kernel «%1»: %2.</translation>
    </message>
    <message>
        <source>local size %1 does not divide global size %2 (the next multiple is %3)</source>
        <translation>el tamaño local %1 no es divisor del tamaño global %2 (el siguiente múltiplo es %3)</translation>
    </message>
    <message>
        <source>local size %1 does not divide global size %2 in dimension %3 (the next multiple is %4)</source>
        <translation>el tamaño local %1 no es divisor del tamaño global %2 en la dimensión %3 (el siguiente múltiplo es %4)</translation>
    </message>
    <message>
        <source>local size %1 makes work-groups of %2, and the device&apos;s limit is %3</source>
        <translation>el tamaño local %1 forma work-groups de %2 y el límite del dispositivo es %3</translation>
    </message>
    <message>
        <source>local size %1 in dimension %2 is above the device&apos;s limit of %3</source>
        <translation>el tamaño local %1 en la dimensión %2 supera el límite del dispositivo, que es %3</translation>
    </message>
    <message>
        <source>local size %1 is not the %2 that reqd_work_group_size demands</source>
        <translation>el tamaño local %1 no es el que exige reqd_work_group_size, %2</translation>
    </message>
    <message>
        <source>it needs %1 (%2 bytes) of local memory, and the device has %3 (%4 bytes)</source>
        <translation>necesita %1 (%2 bytes) de memoria local y el dispositivo tiene %3 (%4 bytes)</translation>
    </message>
    <message>
        <source>the driver does not take %1 bytes for the argument &quot;%2&quot; of type %3</source>
        <translation>el driver no acepta %1 bytes para el argumento «%2» de tipo %3</translation>
    </message>
    <message>
        <source>the driver does not take the argument &quot;%1&quot; of type %2</source>
        <translation>el driver no acepta el argumento «%1» de tipo %2</translation>
    </message>
    <message>
        <source>local size %1 makes work-groups of %2, and this kernel&apos;s limit is %3</source>
        <translation>el tamaño local %1 forma work-groups de %2 y el límite de este kernel es %3</translation>
    </message>
    <message>
        <source>the driver does not take global size %1 with local size %2</source>
        <translation>el driver no acepta el tamaño global %1 con el tamaño local %2</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>%1 returned %2.</source>
        <translation>%1 devolvió %2.</translation>
    </message>
    <message>
        <source>The driver failed on the variable &quot;%1&quot; (%2).</source>
        <translation>El driver falló con la variable «%1» (%2).</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; failed on the device.</source>
        <translation>El kernel «%1» falló en el dispositivo.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; wrote past the end of its argument &quot;%2&quot;: to element %3, but the variable &quot;%4&quot; has only %5.</source>
        <translation>El kernel «%1» escribió más allá del final de su argumento «%2»: en el elemento %3, pero la variable «%4» solo tiene %5.</translation>
    </message>
    <message>
        <source>%1 matches its expectation.</source>
        <translation>%1 coincide con el resultado esperado.</translation>
    </message>
    <message>
        <source>%1[%2] is %3 instead of %4. Mismatches in all: %5.</source>
        <translation>%1[%2] es %3 en lugar de %4. Discrepancias en total: %5.</translation>
    </message>
    <message>
        <source>The simulator reports an access out of bounds: %1</source>
        <translation>El simulador informa de un acceso fuera de los límites: %1</translation>
    </message>
    <message>
        <source>Only built-in types can be arguments, because the source could not be analysed: %1</source>
        <translation>Solo los tipos integrados pueden ser argumentos, porque no se pudo analizar el código fuente: %1</translation>
    </message>
    <message>
        <source>The build failed with %1.</source>
        <translation>La compilación falló con %1.</translation>
    </message>
    <message>
        <source>The driver&apos;s log is empty.</source>
        <translation>El registro del driver está vacío.</translation>
    </message>
    <message>
        <source>The driver may not know one of these options: %1</source>
        <translation>Es posible que el driver no reconozca alguna de estas opciones: %1</translation>
    </message>
    <message>
        <source>The data of this run is gone. Run again to see it.</source>
        <translation>Los datos de esta ejecución ya no están disponibles. Vuelva a ejecutar para verlos.</translation>
    </message>
    <message>
        <source>The project has no parameter &quot;%1&quot;.</source>
        <translation>El proyecto no tiene ningún parámetro «%1».</translation>
    </message>
    <message>
        <source>The number of values is %1, but the type needs %2.</source>
        <translation>El número de valores es %1, pero el tipo necesita %2.</translation>
    </message>
    <message>
        <source>The type has no field &quot;%1&quot;.</source>
        <translation>El tipo no tiene ningún campo «%1».</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has no value.</source>
        <translation>El campo «%1» no tiene valor.</translation>
    </message>
    <message>
        <source>Waiting for this driver to answer…</source>
        <translation>Esperando la respuesta de este driver…</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>%1 está abierto en otra pestaña. Ciérrelo primero.</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>y = a·x + y on a million floats</source>
        <translation>y = a·x + y sobre un millón de valores float</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Reducción</translation>
    </message>
    <message>
        <source>A sum in local memory, in two launches</source>
        <translation>Una suma en memoria local, en dos lanzamientos</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Producto de matrices</translation>
    </message>
    <message>
        <source>One work-item for each element</source>
        <translation>Un work-item por elemento</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>Producto de matrices por bloques</translation>
    </message>
    <message>
        <source>Tiles in local memory, timed beside the naive kernel</source>
        <translation>Bloques en memoria local, medido junto al kernel básico</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>Los cambios sin guardar se perderían en un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>The driver could not list its devices: %1.</source>
        <translation>El driver no pudo enumerar sus dispositivos: %1.</translation>
    </message>
    <message>
        <source>Rusticl shows a device only if the variable RUSTICL_ENABLE names its driver, such as llvmpipe, radeonsi or iris.</source>
        <translation>Rusticl solo muestra un dispositivo si la variable RUSTICL_ENABLE indica su driver, como llvmpipe, radeonsi o iris.</translation>
    </message>
    <message>
        <source>This driver found no hardware that it supports.</source>
        <translation>Este driver no encontró hardware compatible.</translation>
    </message>
    <message>
        <source>This argument takes a buffer: give a variable&apos;s name, or null.</source>
        <translation>Este argumento recibe un búfer: indique el nombre de una variable o null.</translation>
    </message>
    <message>
        <source>This argument takes local memory: give {&quot;local&quot;: BYTES}.</source>
        <translation>Este argumento recibe memoria local: indique {&quot;local&quot;: BYTES}.</translation>
    </message>
    <message>
        <source>This argument takes a value: give a number, or {&quot;value&quot;: V}.</source>
        <translation>Este argumento recibe un valor: indique un número o {&quot;value&quot;: V}.</translation>
    </message>
    <message>
        <source>This is more than can be shown at once.</source>
        <translation>Es más de lo que se puede mostrar a la vez.</translation>
    </message>
    <message>
        <source>Access by kernels</source>
        <translation>Acceso de los kernels</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Búfer</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Memoria del host</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>Tipo de imagen</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>Orden de canales</translation>
    </message>
    <message>
        <source>Channel type</source>
        <translation>Tipo de canal</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Addressing</source>
        <translation>Direccionamiento</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Filtrado</translation>
    </message>
    <message>
        <source>Sub-buffer</source>
        <translation>Subbúfer</translation>
    </message>
    <message>
        <source>Parent buffer</source>
        <translation>Búfer padre</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>Granularidad</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has another layout on this device.</source>
        <translation>La variable «%1» tiene otra disposición en este dispositivo.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>Once more (a change means a race)</source>
        <translation>Otra vez (un cambio indica una carrera)</translation>
    </message>
    <message>
        <source>Unoptimised (a change means undefined behaviour or rounding)</source>
        <translation>Sin optimizar (un cambio indica comportamiento indefinido o redondeo)</translation>
    </message>
    <message>
        <source>Without fast math</source>
        <translation>Sin fast math</translation>
    </message>
    <message>
        <source>The driver&apos;s local size</source>
        <translation>El tamaño local del driver</translation>
    </message>
    <message>
        <source>Poisoned outputs (a change means one is read, or not written)</source>
        <translation>Salidas envenenadas (un cambio indica que una se lee o no se escribe)</translation>
    </message>
    <message>
        <source>%1 differs from index %2 on. Mismatches in all: %3.</source>
        <translation>%1 difiere a partir del índice %2. Discrepancias en total: %3.</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Idéntico</translation>
    </message>
    <message>
        <source>Copy a variable</source>
        <translation>Copiar una variable</translation>
    </message>
    <message>
        <source>Fill a variable</source>
        <translation>Rellenar una variable</translation>
    </message>
    <message>
        <source>Swap two variables</source>
        <translation>Intercambiar variables</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>End of the loop</source>
        <translation>Fin del bucle</translation>
    </message>
    <message>
        <source>Both must be equally large, but %1 has %2 bytes and %3 has %4.</source>
        <translation>Ambas deben medir lo mismo, pero %1 tiene %2 bytes y %3 tiene %4.</translation>
    </message>
    <message>
        <source>Only variables of one kind and format, and without sub-buffers, can be swapped.</source>
        <translation>Solo se pueden intercambiar variables de la misma clase y formato, y sin subbúferes.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is of another kind: %2.</source>
        <translation>La variable «%1» es de otra clase: %2.</translation>
    </message>
    <message>
        <source>The device does not offer the image &quot;%1&quot;: %2 pixels of %3 and %4.</source>
        <translation>El dispositivo no ofrece la imagen «%1»: %2 píxeles de %3 y %4.</translation>
    </message>
    <message>
        <source>no measurable difference</source>
        <translation>sin diferencia medible</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>%1× más rápido</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× más lento</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; lacks %2.</source>
        <translation>El dispositivo «%1» carece de %2.</translation>
    </message>
    <message>
        <source>An image of the type %1 needs a shape of %2 sizes.</source>
        <translation>Una imagen de tipo %1 necesita una forma de %2 tamaños.</translation>
    </message>
    <message>
        <source>It takes %1 bytes from byte %2 on, but its parent has %3.</source>
        <translation>Ocupa %1 bytes a partir del byte %2, pero su búfer padre tiene %3.</translation>
    </message>
    <message>
        <source>It starts at byte %1, but the device needs a multiple of %2.</source>
        <translation>Empieza en el byte %1, pero el dispositivo necesita un múltiplo de %2.</translation>
    </message>
    <message>
        <source>Image blur</source>
        <translation>Desenfoque de imagen</translation>
    </message>
    <message>
        <source>A PNG through an image and a sampler</source>
        <translation>Un PNG mediante una imagen y un sampler</translation>
    </message>
    <message>
        <source>N-body</source>
        <translation>N cuerpos</translation>
    </message>
    <message>
        <source>Structs, in a loop that swaps two buffers</source>
        <translation>Estructuras, en un bucle que intercambia dos búferes</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>A histogram and its running total, in two kernels</source>
        <translation>Un histograma y su suma acumulada, en dos kernels</translation>
    </message>
    <message>
        <source>A data file becomes a variable of the project. Open a kernel or a project first.</source>
        <translation>Un archivo de datos pasa a ser una variable del proyecto. Abra antes un kernel o un proyecto.</translation>
    </message>
    <message>
        <source>A comparison needs two devices, and there is only one.</source>
        <translation>Una comparación necesita dos dispositivos, y solo hay uno.</translation>
    </message>
    <message>
        <source>Smaller work-groups (a change means that groups matter)</source>
        <translation>Grupos más pequeños (un cambio indica que los grupos importan)</translation>
    </message>
    <message>
        <source>%1 is a compiled program, so it must be the only source.</source>
        <translation>%1 es un programa compilado, así que debe ser la única fuente.</translation>
    </message>
    <message>
        <source>The reference must be another variable of the same type and size.</source>
        <translation>La referencia debe ser otra variable del mismo tipo y tamaño.</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>Pipes, device-side enqueue and uneven work-groups need the option -cl-std=CL2.0 or newer.</source>
        <translation>Los pipes, el encolado desde el dispositivo y los work-groups no uniformes necesitan la opción -cl-std=CL2.0 o posterior.</translation>
    </message>
    <message>
        <source>%1 is within the tolerance. Largest error: %2.</source>
        <translation>%1 está dentro de la tolerancia. Error máximo: %2.</translation>
    </message>
    <message>
        <source>This argument takes the default device queue: give null.</source>
        <translation>Este argumento recibe la cola predeterminada del dispositivo: indique null.</translation>
    </message>
    <message>
        <source>%1 absolute, %2 ULP</source>
        <translation>%1 absoluto, %2 ULP</translation>
    </message>
    <message>
        <source>%1 matches its expectation. Largest error: %2.</source>
        <translation>%1 coincide con el resultado esperado. Error máximo: %2.</translation>
    </message>
    <message>
        <source>The device&apos;s pipes take at most %1 such packets, and %2 bytes in each.</source>
        <translation>Los pipes del dispositivo admiten como máximo %1 de estos paquetes, y %2 bytes en cada uno.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translation>Argumentos del kernel</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin asignar</translation>
    </message>
    <message>
        <source>Called at</source>
        <translation>Llamada a los</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>Falló en el dispositivo</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>En el dispositivo</translation>
    </message>
    <message>
        <source>Queued at</source>
        <translation>Encolado a los</translation>
    </message>
    <message>
        <source>Submitted at</source>
        <translation>Enviado a los</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>Iniciado a los</translation>
    </message>
    <message>
        <source>Ended at</source>
        <translation>Terminado a los</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Plegada</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>Registro de %1</translation>
    </message>
    <message>
        <source>Binary for %1</source>
        <translation>Binario para %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>No grabado</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, después</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, antes</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>Restoring the inputs</source>
        <translation>Restauración de las entradas</translation>
    </message>
    <message>
        <source>Repeat for timing</source>
        <translation>Repetición para medir</translation>
    </message>
    <message>
        <source>The trace has no object &quot;%1&quot;. Objects have names such as buffer#1.</source>
        <translation>La traza no tiene el objeto «%1». Los objetos tienen nombres como buffer#1.</translation>
    </message>
    <message>
        <source>%1 is the trace itself.</source>
        <translation>%1 es la propia traza.</translation>
    </message>
    <message>
        <source>The program is linked statically, so the recorder cannot be loaded into it.</source>
        <translation>El programa está enlazado estáticamente, así que no se puede cargar en él el grabador.</translation>
    </message>
    <message>
        <source>The program is set-user-ID or set-group-ID, so the system loads no recorder into it.</source>
        <translation>El programa es set-user-ID o set-group-ID, así que el sistema no carga en él el grabador.</translation>
    </message>
    <message>
        <source>The program is built for another kind of processor than the recorder.</source>
        <translation>El programa está compilado para un tipo de procesador distinto al del grabador.</translation>
    </message>
    <message>
        <source>Only the layer was used, and the program&apos;s OpenCL loader may ignore layers, as CUDA&apos;s does.</source>
        <translation>Solo se usó la capa, y puede que el cargador de OpenCL del programa ignore las capas, como el de CUDA.</translation>
    </message>
    <message>
        <source>No process loaded OpenCL. The program may need an option or a variable that turns OpenCL on. Or it does its work in a container, in a server that was running before, or with a cleared environment.</source>
        <translation>Ningún proceso cargó OpenCL. Puede que el programa necesite una opción o una variable que active OpenCL. O bien trabaja en un contenedor, en un servidor que ya estaba en marcha o con el entorno vacío.</translation>
    </message>
    <message>
        <source>The trace is incomplete: %1</source>
        <translation>La traza está incompleta: %1</translation>
    </message>
    <message>
        <source>Recording stopped early, and the program went on: %1.</source>
        <translation>La grabación se detuvo antes de tiempo y el programa continuó: %1.</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translation>El programa fue terminado por %1.</translation>
    </message>
    <message>
        <source>It is still being recorded.</source>
        <translation>Todavía se está grabando.</translation>
    </message>
    <message>
        <source>The recording command was ended before the program.</source>
        <translation>El comando de grabación terminó antes que el programa.</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>No se grabó nada.</translation>
    </message>
    <message>
        <source>The budget of %1 for memory contents was spent, so later calls have none.</source>
        <translation>Se agotó el presupuesto de %1 para el contenido de la memoria, así que las llamadas posteriores no lo tienen.</translation>
    </message>
    <message>
        <source>The trace is damaged or cut off at byte %1.</source>
        <translation>La traza está dañada o cortada en el byte %1.</translation>
    </message>
    <message>
        <source>Call %1, %2, never returned.</source>
        <translation>La llamada %1, %2, nunca retornó.</translation>
    </message>
    <message>
        <source>The program fetched these extension functions, whose calls pass through unrecorded: %1</source>
        <translation>El programa obtuvo estas funciones de extensión, cuyas llamadas pasan sin grabarse: %1</translation>
    </message>
    <message>
        <source>The recorder cannot be loaded from %1, because that path has a colon in it.</source>
        <translation>El grabador no se puede cargar desde %1, porque esa ruta contiene dos puntos.</translation>
    </message>
    <message>
        <source>These contents were not recorded: the budget was spent, or the copy could not be made.</source>
        <translation>Este contenido no se grabó: se agotó el presupuesto o no se pudo hacer la copia.</translation>
    </message>
    <message>
        <source>%1 is still being recorded.</source>
        <translation>%1 todavía se está grabando.</translation>
    </message>
    <message>
        <source>%1 is not a trace.</source>
        <translation>%1 no es una traza.</translation>
    </message>
    <message>
        <source>%1 has the trace format %2, and this cldeck reads up to %3. Update cldeck.</source>
        <translation>%1 tiene el formato de traza %2, y este cldeck lee hasta el %3. Actualice cldeck.</translation>
    </message>
    <message>
        <source>The header of the trace %1 is damaged.</source>
        <translation>La cabecera de la traza %1 está dañada.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>El programa terminó con el código %1.</translation>
    </message>
    <message>
        <source>Give the program to record.</source>
        <translation>Indique el programa que se va a grabar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=value.</source>
        <translation>«%1» no tiene la forma NOMBRE=valor.</translation>
    </message>
    <message>
        <source>The program loaded OpenCL, but called none of its functions. Or its calls go to an implementation that was preloaded, as under the oclgrind command.</source>
        <translation>El programa cargó OpenCL, pero no llamó a ninguna de sus funciones. O bien sus llamadas van a una implementación precargada, como con el comando oclgrind.</translation>
    </message>
    <message>
        <source>The program ended with status %1, which is how a shell tells of %2.</source>
        <translation>El programa terminó con el código %1, con el que un shell indica %2.</translation>
    </message>
    <message>
        <source>A process ended abruptly, before the times of its last commands were known.</source>
        <translation>Un proceso terminó de golpe, antes de conocerse los tiempos de sus últimos comandos.</translation>
    </message>
    <message>
        <source>The newest language version that it supports in full.</source>
        <translation>La versión más reciente del lenguaje que admite por completo.</translation>
    </message>
    <message>
        <source>What -cl-std may ask for.</source>
        <translation>Lo que puede pedirse con -cl-std.</translation>
    </message>
    <message>
        <source>Optional parts of the language; test them with #ifdef.</source>
        <translation>Partes opcionales del lenguaje; compruébelas con #ifdef.</translation>
    </message>
    <message>
        <source>Without it, programs cannot be built from source.</source>
        <translation>Sin él no se pueden compilar programas desde el código fuente.</translation>
    </message>
    <message>
        <source>Whether separately compiled parts can be joined.</source>
        <translation>Si pueden unirse partes compiladas por separado.</translation>
    </message>
    <message>
        <source>Portable binary forms that it loads in place of source.</source>
        <translation>Formatos binarios portables que carga en lugar del código fuente.</translation>
    </message>
    <message>
        <source>The same list, with each entry&apos;s version.</source>
        <translation>La misma lista, con la versión de cada entrada.</translation>
    </message>
    <message>
        <source>Kernels that come with the device and need no source.</source>
        <translation>Kernels que trae el dispositivo y no necesitan código fuente.</translation>
    </message>
    <message>
        <source>Limits one kernel&apos;s arguments; a buffer counts as a pointer.</source>
        <translation>Limita los argumentos de un kernel; un búfer cuenta como puntero.</translation>
    </message>
    <message>
        <source>What one launch prints beyond this is lost.</source>
        <translation>Lo que un lanzamiento imprima por encima de este tamaño se pierde.</translation>
    </message>
    <message>
        <source>One pointer can point to global, local or private memory.</source>
        <translation>Un puntero puede apuntar a memoria global, local o privada.</translation>
    </message>
    <message>
        <source>Reductions, scans and broadcasts across a work-group.</source>
        <translation>Reducciones, scans y broadcasts en un work-group.</translation>
    </message>
    <message>
        <source>Numeric OpenCL C version</source>
        <translation>Versión numérica de OpenCL C</translation>
    </message>
    <message>
        <source>The version as a number that code can compare.</source>
        <translation>La versión como número comparable en el código.</translation>
    </message>
    <message>
        <source>C++ for OpenCL version</source>
        <translation>Versión de C++ for OpenCL</translation>
    </message>
    <message>
        <source>SPIR versions</source>
        <translation>Versiones de SPIR</translation>
    </message>
    <message>
        <source>SPIR-V capabilities</source>
        <translation>Capacidades de SPIR-V</translation>
    </message>
    <message>
        <source>What a module may declare with OpCapability.</source>
        <translation>Lo que un módulo puede declarar con OpCapability.</translation>
    </message>
    <message>
        <source>How %1 rounds, and whether it has denormals, NaN and FMA.</source>
        <translation>Cómo redondea %1 y si tiene subnormales, NaN y FMA.</translation>
    </message>
    <message>
        <source>The length advised for vectors of %1; 0 without the type.</source>
        <translation>La longitud aconsejada para vectores de %1; 0 si falta el tipo.</translation>
    </message>
    <message>
        <source>How many values of %1 one instruction handles.</source>
        <translation>Cuántos valores %1 procesa una instrucción.</translation>
    </message>
    <message>
        <source>Atomics on %1</source>
        <translation>Operaciones atómicas con %1</translation>
    </message>
    <message>
        <source>The atomic operations that work directly on %1.</source>
        <translation>Las operaciones atómicas que actúan directamente sobre %1.</translation>
    </message>
    <message>
        <source>Integer dot products</source>
        <translation>Productos escalares de enteros</translation>
    </message>
    <message>
        <source>The integer inputs that dot() accepts.</source>
        <translation>Las entradas enteras que acepta dot().</translation>
    </message>
    <message>
        <source>Fast 8-bit dot products</source>
        <translation>Productos escalares rápidos de 8 bits</translation>
    </message>
    <message>
        <source>The operations that have fast hardware of their own.</source>
        <translation>Las operaciones con hardware rápido propio.</translation>
    </message>
    <message>
        <source>Fast packed dot products</source>
        <translation>Productos escalares empaquetados rápidos</translation>
    </message>
    <message>
        <source>The name that the driver gives it.</source>
        <translation>El nombre que le da el driver.</translation>
    </message>
    <message>
        <source>Who makes it.</source>
        <translation>Quién lo fabrica.</translation>
    </message>
    <message>
        <source>The vendor&apos;s PCI or Khronos number.</source>
        <translation>El número PCI o Khronos del fabricante.</translation>
    </message>
    <message>
        <source>The kinds under which clGetDeviceIDs finds it.</source>
        <translation>Los tipos con los que lo encuentra clGetDeviceIDs.</translation>
    </message>
    <message>
        <source>Decides which API calls exist.</source>
        <translation>Determina qué llamadas de la API existen.</translation>
    </message>
    <message>
        <source>Built binaries may not load in another version.</source>
        <translation>Puede que los binarios compilados no se carguen en otra versión.</translation>
    </message>
    <message>
        <source>The embedded profile has lower limits and precision.</source>
        <translation>El perfil embebido tiene límites y precisión menores.</translation>
    </message>
    <message>
        <source>Whether it can take commands now.</source>
        <translation>Si puede aceptar comandos ahora.</translation>
    </message>
    <message>
        <source>The newest Khronos tests that it claims to pass.</source>
        <translation>Las últimas pruebas de Khronos que declara superar.</translation>
    </message>
    <message>
        <source>What it offers beyond core OpenCL.</source>
        <translation>Lo que ofrece además del OpenCL básico.</translation>
    </message>
    <message>
        <source>Device UUID</source>
        <translation>UUID del dispositivo</translation>
    </message>
    <message>
        <source>Identifies it across processes and APIs.</source>
        <translation>Lo identifica entre procesos y API.</translation>
    </message>
    <message>
        <source>Driver UUID</source>
        <translation>UUID del driver</translation>
    </message>
    <message>
        <source>LUID is valid</source>
        <translation>LUID válido</translation>
    </message>
    <message>
        <source>Whether the LUID and node mask mean anything.</source>
        <translation>Si el LUID y la máscara de nodo significan algo.</translation>
    </message>
    <message>
        <source>Device LUID</source>
        <translation>LUID del dispositivo</translation>
    </message>
    <message>
        <source>Node mask</source>
        <translation>Máscara de nodo</translation>
    </message>
    <message>
        <source>Its place among linked Direct3D 12 adapters.</source>
        <translation>Su lugar entre adaptadores Direct3D 12 enlazados.</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>Dirección PCI</translation>
    </message>
    <message>
        <source>Where it is plugged in; tells equal cards apart.</source>
        <translation>Dónde está conectado; distingue tarjetas iguales.</translation>
    </message>
    <message>
        <source>Launch at least this many work-groups to fill the device.</source>
        <translation>Lance al menos este número de work-groups para llenar el dispositivo.</translation>
    </message>
    <message>
        <source>The highest configured rate, not the present one.</source>
        <translation>La frecuencia máxima configurada, no la actual.</translation>
    </message>
    <message>
        <source>Limits the product of local sizes; a kernel may allow less.</source>
        <translation>Limita el producto de los tamaños locales; un kernel puede admitir menos.</translation>
    </message>
    <message>
        <source>How many dimensions a launch may have.</source>
        <translation>Cuántas dimensiones puede tener un lanzamiento.</translation>
    </message>
    <message>
        <source>Limits each side of a work-group.</source>
        <translation>Limita cada lado de un work-group.</translation>
    </message>
    <message>
        <source>Work-groups of a multiple of this leave no lane idle.</source>
        <translation>Un work-group múltiplo de este valor no deja ningún carril SIMD inactivo.</translation>
    </message>
    <message>
        <source>The local size need not divide the global size.</source>
        <translation>El tamaño local no tiene que ser divisor del global.</translation>
    </message>
    <message>
        <source>The most that one work-group can have.</source>
        <translation>El máximo que puede tener un work-group.</translation>
    </message>
    <message>
        <source>One sub-group can wait for another without a deadlock.</source>
        <translation>Un subgrupo puede esperar a otro sin interbloqueo.</translation>
    </message>
    <message>
        <source>Whether it runs host functions as well as kernels.</source>
        <translation>Si ejecuta funciones del host además de kernels.</translation>
    </message>
    <message>
        <source>Into how many parts it can be split.</source>
        <translation>En cuántas partes puede dividirse.</translation>
    </message>
    <message>
        <source>The ways to split it into sub-devices.</source>
        <translation>Las formas de dividirlo en subdispositivos.</translation>
    </message>
    <message>
        <source>The caches or NUMA nodes along which it can be split.</source>
        <translation>Las cachés o nodos NUMA según los que puede dividirse.</translation>
    </message>
    <message>
        <source>Named barriers</source>
        <translation>Barreras con nombre</translation>
    </message>
    <message>
        <source>Clocks in kernels</source>
        <translation>Relojes en los kernels</translation>
    </message>
    <message>
        <source>Kernels can read a clock to time their own code.</source>
        <translation>Los kernels pueden leer un reloj para medir su propio código.</translation>
    </message>
    <message>
        <source>Fission types</source>
        <translation>Tipos de fisión</translation>
    </message>
    <message>
        <source>Fission domains</source>
        <translation>Dominios de fisión</translation>
    </message>
    <message>
        <source>Made by fission type</source>
        <translation>Creado por fisión de tipo</translation>
    </message>
    <message>
        <source>Matters only for a sub-device.</source>
        <translation>Solo importa en un subdispositivo.</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>Recuento de referencias</translation>
    </message>
    <message>
        <source>Arithmetic with the type %1.</source>
        <translation>Aritmética con el tipo %1.</translation>
    </message>
    <message>
        <source>Whether kernels can take images and samplers.</source>
        <translation>Si los kernels pueden recibir imágenes y samplers.</translation>
    </message>
    <message>
        <source>One kernel can read and write the same image.</source>
        <translation>Un kernel puede leer y escribir la misma imagen.</translation>
    </message>
    <message>
        <source>Kernels can write %1 images.</source>
        <translation>Los kernels pueden escribir imágenes %1.</translation>
    </message>
    <message>
        <source>Atomic operations accept %1.</source>
        <translation>Las operaciones atómicas aceptan %1.</translation>
    </message>
    <message>
        <source>Kernels can launch other kernels.</source>
        <translation>Los kernels pueden lanzar otros kernels.</translation>
    </message>
    <message>
        <source>Kernels can pass packets to each other through pipes.</source>
        <translation>Los kernels pueden pasarse paquetes por pipes.</translation>
    </message>
    <message>
        <source>Global variables that last between launches.</source>
        <translation>Variables globales que perduran entre lanzamientos.</translation>
    </message>
    <message>
        <source>Work-items cooperate in sub-groups, without local memory.</source>
        <translation>Los work-items cooperan en subgrupos, sin memoria local.</translation>
    </message>
    <message>
        <source>Dot products of small integers.</source>
        <translation>Productos escalares de enteros pequeños.</translation>
    </message>
    <message>
        <source>Atomic operations on floating-point numbers.</source>
        <translation>Operaciones atómicas con números de coma flotante.</translation>
    </message>
    <message>
        <source>Atomic add, subtract and exchange on %1.</source>
        <translation>Suma, resta e intercambio atómicos con %1.</translation>
    </message>
    <message>
        <source>Atomic min, max and bit operations on %1.</source>
        <translation>min, max y operaciones de bits atómicos con %1.</translation>
    </message>
    <message>
        <source>Fast counters that all work-items share.</source>
        <translation>Contadores rápidos comunes a todos los work-items.</translation>
    </message>
    <message>
        <source>Kernels can write single chars and shorts.</source>
        <translation>Los kernels pueden escribir char y short sueltos.</translation>
    </message>
    <message>
        <source>The driver works beside others, through the loader.</source>
        <translation>El driver convive con otros mediante el cargador.</translation>
    </message>
    <message>
        <source>Programs can be given as %1.</source>
        <translation>Los programas pueden darse como %1.</translation>
    </message>
    <message>
        <source>More that SPIR-V modules may use.</source>
        <translation>Más capacidades que pueden usar los módulos SPIR-V.</translation>
    </message>
    <message>
        <source>Tells which parts of SPIR-V are supported.</source>
        <translation>Indica qué partes de SPIR-V se admiten.</translation>
    </message>
    <message>
        <source>Shares buffers or images with %1.</source>
        <translation>Comparte búferes o imágenes con %1.</translation>
    </message>
    <message>
        <source>Commands can wait for work in %1.</source>
        <translation>Los comandos pueden esperar al trabajo de %1.</translation>
    </message>
    <message>
        <source>Graphics APIs that one context can share with together.</source>
        <translation>API gráficas con las que un contexto puede compartir a la vez.</translation>
    </message>
    <message>
        <source>Tells which image formats can be shared.</source>
        <translation>Indica qué formatos de imagen pueden compartirse.</translation>
    </message>
    <message>
        <source>Uses memory from other APIs without a copy.</source>
        <translation>Usa memoria de otras API sin copiarla.</translation>
    </message>
    <message>
        <source>Reusable signals between queues.</source>
        <translation>Señales reutilizables entre colas.</translation>
    </message>
    <message>
        <source>Shares semaphores with APIs such as Vulkan.</source>
        <translation>Comparte semáforos con API como Vulkan.</translation>
    </message>
    <message>
        <source>Records commands once, to run them many times.</source>
        <translation>Graba comandos una vez para ejecutarlos muchas.</translation>
    </message>
    <message>
        <source>Recorded launches can be changed.</source>
        <translation>Los lanzamientos grabados pueden cambiarse.</translation>
    </message>
    <message>
        <source>Queues with property lists before OpenCL 2.0.</source>
        <translation>Colas con listas de propiedades antes de OpenCL 2.0.</translation>
    </message>
    <message>
        <source>Some work can be given priority.</source>
        <translation>Puede darse prioridad a cierto trabajo.</translation>
    </message>
    <message>
        <source>Trades speed against power.</source>
        <translation>Equilibra velocidad y consumo.</translation>
    </message>
    <message>
        <source>Reports versions as numbers, also for extensions.</source>
        <translation>Da las versiones como números, también las de extensiones.</translation>
    </message>
    <message>
        <source>Images that hold depth.</source>
        <translation>Imágenes que guardan profundidad.</translation>
    </message>
    <message>
        <source>Images with several levels of detail.</source>
        <translation>Imágenes con varios niveles de detalle.</translation>
    </message>
    <message>
        <source>An image can use a buffer&apos;s memory.</source>
        <translation>Una imagen puede usar la memoria de un búfer.</translation>
    </message>
    <message>
        <source>Tells the size and alignment that an image needs.</source>
        <translation>Indica el tamaño y la alineación que necesita una imagen.</translation>
    </message>
    <message>
        <source>More image formats.</source>
        <translation>Más formatos de imagen.</translation>
    </message>
    <message>
        <source>Works on several pixels in one call.</source>
        <translation>Procesa varios píxeles en una llamada.</translation>
    </message>
    <message>
        <source>Clears local and private memory before a kernel runs.</source>
        <translation>Borra la memoria local y privada antes de ejecutar un kernel.</translation>
    </message>
    <message>
        <source>Running work can be ended early.</source>
        <translation>El trabajo en curso puede terminarse antes de tiempo.</translation>
    </message>
    <message>
        <source>Tells the local size that the driver would choose.</source>
        <translation>Indica el tamaño local que elegiría el driver.</translation>
    </message>
    <message>
        <source>More control over copies to and from local memory.</source>
        <translation>Más control de las copias hacia y desde la memoria local.</translation>
    </message>
    <message>
        <source>Enqueued blocks can take local pointers of any type.</source>
        <translation>Los bloques encolados aceptan punteros a memoria local de cualquier tipo.</translation>
    </message>
    <message>
        <source>Hints for the optimiser.</source>
        <translation>Indicaciones para el optimizador.</translation>
    </message>
    <message>
        <source>More functions on bits and packed bytes.</source>
        <translation>Más funciones sobre bits y bytes empaquetados.</translation>
    </message>
    <message>
        <source>A pragma chooses how results are rounded.</source>
        <translation>Un pragma elige cómo se redondea.</translation>
    </message>
    <message>
        <source>Sub-group functions take more types.</source>
        <translation>Las funciones de subgrupo aceptan más tipos.</translation>
    </message>
    <message>
        <source>Work-items of a sub-group vote on a condition.</source>
        <translation>Los work-items de un subgrupo votan sobre una condición.</translation>
    </message>
    <message>
        <source>Reductions over part of a sub-group.</source>
        <translation>Reducciones sobre parte de un subgrupo.</translation>
    </message>
    <message>
        <source>Work-items of a sub-group exchange values.</source>
        <translation>Los work-items de un subgrupo intercambian valores.</translation>
    </message>
    <message>
        <source>Barriers that hold back less of a work-group.</source>
        <translation>Barreras que detienen solo una parte del work-group.</translation>
    </message>
    <message>
        <source>A kernel can choose its sub-group size.</source>
        <translation>Un kernel puede elegir su tamaño de subgrupo.</translation>
    </message>
    <message>
        <source>A sub-group moves a block of memory at once.</source>
        <translation>Un subgrupo mueve un bloque de memoria de una vez.</translation>
    </message>
    <message>
        <source>Multiplies small matrices in hardware.</source>
        <translation>Multiplica matrices pequeñas por hardware.</translation>
    </message>
    <message>
        <source>A built-in sigmoid function.</source>
        <translation>Una función sigmoide integrada.</translation>
    </message>
    <message>
        <source>Kernels can use assert.</source>
        <translation>Los kernels pueden usar assert.</translation>
    </message>
    <message>
        <source>All work-groups of a launch can run at the same time.</source>
        <translation>Todos los work-groups de un lanzamiento pueden ejecutarse a la vez.</translation>
    </message>
    <message>
        <source>Converts between float and bfloat16.</source>
        <translation>Convierte entre float y bfloat16.</translation>
    </message>
    <message>
        <source>Memory is passed to kernels as plain pointers.</source>
        <translation>La memoria se pasa a los kernels como punteros simples.</translation>
    </message>
    <message>
        <source>Splits a device into sub-devices.</source>
        <translation>Divide un dispositivo en subdispositivos.</translation>
    </message>
    <message>
        <source>Moves buffers between devices.</source>
        <translation>Mueve búferes entre dispositivos.</translation>
    </message>
    <message>
        <source>Buffers and images that cannot be changed.</source>
        <translation>Búferes e imágenes que no pueden cambiarse.</translation>
    </message>
    <message>
        <source>Reports more about the hardware.</source>
        <translation>Da más datos sobre el hardware.</translation>
    </message>
    <message>
        <source>Build options such as -cl-nv-verbose.</source>
        <translation>Opciones de compilación como -cl-nv-verbose.</translation>
    </message>
    <message>
        <source>More control over where a buffer is placed.</source>
        <translation>Más control sobre dónde se ubica un búfer.</translation>
    </message>
    <message>
        <source>A private extension of %1&apos;s driver.</source>
        <translation>Una extensión propia del driver de %1.</translation>
    </message>
    <message>
        <source>Only the used part of a buffer is moved.</source>
        <translation>Solo se mueve la parte usada de un búfer.</translation>
    </message>
    <message>
        <source>Kernels can call printf.</source>
        <translation>Los kernels pueden llamar a printf.</translation>
    </message>
    <message>
        <source>Vectors of three elements.</source>
        <translation>Vectores de tres elementos.</translation>
    </message>
    <message>
        <source>Builds for devices that are not installed.</source>
        <translation>Compila para dispositivos no instalados.</translation>
    </message>
    <message>
        <source>Programs can be written in assembly.</source>
        <translation>Los programas pueden escribirse en ensamblador.</translation>
    </message>
    <message>
        <source>Callbacks for every state of an event.</source>
        <translation>Callbacks para cada estado de un evento.</translation>
    </message>
    <message>
        <source>Hardware that finds motion between video frames.</source>
        <translation>Hardware que detecta movimiento entre fotogramas.</translation>
    </message>
    <message>
        <source>The hardware that a queue can be tied to.</source>
        <translation>El hardware al que puede ligarse una cola.</translation>
    </message>
    <message>
        <source>The driver gives advice on performance.</source>
        <translation>El driver da consejos de rendimiento.</translation>
    </message>
    <message>
        <source>Kernels can run on the calling thread.</source>
        <translation>Los kernels pueden ejecutarse en el hilo que llama.</translation>
    </message>
    <message>
        <source>Pipes between the host and kernels.</source>
        <translation>Pipes entre el host y los kernels.</translation>
    </message>
    <message>
        <source>A kernel can ask which core it runs on.</source>
        <translation>Un kernel puede saber en qué núcleo se ejecuta.</translation>
    </message>
    <message>
        <source>Ways to tune how work is handed to the cores.</source>
        <translation>Formas de controlar el reparto del trabajo entre los núcleos.</translation>
    </message>
    <message>
        <source>Memory that the host cannot read.</source>
        <translation>Memoria que el host no puede leer.</translation>
    </message>
    <message>
        <source>Ready-made operations for neural networks.</source>
        <translation>Operaciones predefinidas para redes neuronales.</translation>
    </message>
    <message>
        <source>Product ID</source>
        <translation>ID de producto</translation>
    </message>
    <message>
        <source>Tells which product this is.</source>
        <translation>Indica de qué producto se trata.</translation>
    </message>
    <message>
        <source>Architecture version</source>
        <translation>Versión de la arquitectura</translation>
    </message>
    <message>
        <source>The hardware&apos;s generation, which decides its instructions.</source>
        <translation>La generación del hardware, que determina sus instrucciones.</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>One factor of how much work runs at once.</source>
        <translation>Uno de los factores que determinan cuánto trabajo se ejecuta a la vez.</translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translation>Subslices por slice</translation>
    </message>
    <message>
        <source>EUs in a sub-slice</source>
        <translation>EU por subslice</translation>
    </message>
    <message>
        <source>Threads in an EU</source>
        <translation>Hilos por EU</translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translation>Instrucciones especiales</translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translation>Tamaños de subgrupo</translation>
    </message>
    <message>
        <source>What intel_reqd_sub_group_size may ask for.</source>
        <translation>Lo que puede pedirse con intel_reqd_sub_group_size.</translation>
    </message>
    <message>
        <source>Host USM</source>
        <translation>USM del host</translation>
    </message>
    <message>
        <source>How kernels may use memory from %1.</source>
        <translation>Cómo pueden usar los kernels la memoria de %1.</translation>
    </message>
    <message>
        <source>Device USM</source>
        <translation>USM del dispositivo</translation>
    </message>
    <message>
        <source>Shared USM, one device</source>
        <translation>USM compartida, un dispositivo</translation>
    </message>
    <message>
        <source>Shared USM, across devices</source>
        <translation>USM compartida, entre dispositivos</translation>
    </message>
    <message>
        <source>System USM</source>
        <translation>USM del sistema</translation>
    </message>
    <message>
        <source>Queue families</source>
        <translation>Familias de colas</translation>
    </message>
    <message>
        <source>Width of planar YUV images</source>
        <translation>Ancho de imágenes YUV planares</translation>
    </message>
    <message>
        <source>The most pixels along this side of %1.</source>
        <translation>El máximo de píxeles en este lado de %1.</translation>
    </message>
    <message>
        <source>Height of planar YUV images</source>
        <translation>Alto de imágenes YUV planares</translation>
    </message>
    <message>
        <source>Number of API combinations</source>
        <translation>Número de combinaciones de API</translation>
    </message>
    <message>
        <source>API combinations</source>
        <translation>Combinaciones de API</translation>
    </message>
    <message>
        <source>Motion estimation version</source>
        <translation>Versión de la estimación de movimiento</translation>
    </message>
    <message>
        <source>AVC motion estimation version</source>
        <translation>Versión de la estimación de movimiento AVC</translation>
    </message>
    <message>
        <source>Samplers with AVC</source>
        <translation>Samplers con AVC</translation>
    </message>
    <message>
        <source>Whether this works in a kernel that estimates motion.</source>
        <translation>Si esto funciona en un kernel que estima movimiento.</translation>
    </message>
    <message>
        <source>Pre-emption with AVC</source>
        <translation>Desalojo con AVC</translation>
    </message>
    <message>
        <source>Temperature in °C</source>
        <translation>Temperatura en °C</translation>
    </message>
    <message>
        <source>How hot the chip was when it was asked.</source>
        <translation>La temperatura del chip al consultarlo.</translation>
    </message>
    <message>
        <source>Core IDs</source>
        <translation>ID de los núcleos</translation>
    </message>
    <message>
        <source>The numbers that arm_get_core_id can return.</source>
        <translation>Los números que puede devolver arm_get_core_id.</translation>
    </message>
    <message>
        <source>Job slots</source>
        <translation>Ranuras de trabajos</translation>
    </message>
    <message>
        <source>How far host and kernels can share pointers.</source>
        <translation>Hasta dónde pueden compartir punteros el host y los kernels.</translation>
    </message>
    <message>
        <source>Scheduling controls</source>
        <translation>Controles de planificación</translation>
    </message>
    <message>
        <source>Register allocations</source>
        <translation>Asignaciones de registros</translation>
    </message>
    <message>
        <source>The register counts that a build may ask for.</source>
        <translation>Las cantidades de registros que puede pedir una compilación.</translation>
    </message>
    <message>
        <source>Warps in a compute unit</source>
        <translation>Warps por unidad de cómputo</translation>
    </message>
    <message>
        <source>Termination</source>
        <translation>Terminación</translation>
    </message>
    <message>
        <source>Padding of external memory</source>
        <translation>Relleno de la memoria externa</translation>
    </message>
    <message>
        <source>Leave this much after host memory that backs a buffer.</source>
        <translation>Deje este margen tras la memoria del host que respalda un búfer.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Tamaño de página</translation>
    </message>
    <message>
        <source>Align host memory that backs a buffer to this.</source>
        <translation>Alinee a este valor la memoria del host que respalda un búfer.</translation>
    </message>
    <message>
        <source>Room for all buffers and images together.</source>
        <translation>Espacio para todos los búferes e imágenes juntos.</translation>
    </message>
    <message>
        <source>Larger data must be split over several buffers.</source>
        <translation>Los datos más grandes deben repartirse en varios búferes.</translation>
    </message>
    <message>
        <source>Room for the local variables and arguments of one work-group.</source>
        <translation>Espacio para las variables y los argumentos en memoria local de un work-group.</translation>
    </message>
    <message>
        <source>With CL_GLOBAL, copying to local memory rarely pays.</source>
        <translation>Con CL_GLOBAL, copiar a memoria local rara vez compensa.</translation>
    </message>
    <message>
        <source>Limits a buffer that is passed as constant.</source>
        <translation>Limita un búfer que se pasa como constant.</translation>
    </message>
    <message>
        <source>How many %1 arguments one kernel may have.</source>
        <translation>Cuántos argumentos %1 puede tener un kernel.</translation>
    </message>
    <message>
        <source>Which accesses to global memory are cached.</source>
        <translation>Qué accesos a memoria global pasan por la caché.</translation>
    </message>
    <message>
        <source>Data that fits here is cheap to read again.</source>
        <translation>Los datos que caben aquí se releen con poco coste.</translation>
    </message>
    <message>
        <source>Memory is fetched in pieces of this size.</source>
        <translation>La memoria se lee en bloques de este tamaño.</translation>
    </message>
    <message>
        <source>If so, mapping a buffer can avoid a copy.</source>
        <translation>Si es así, mapear un búfer puede evitar una copia.</translation>
    </message>
    <message>
        <source>Whether memory repairs flipped bits (ECC).</source>
        <translation>Si la memoria corrige bits alterados (ECC).</translation>
    </message>
    <message>
        <source>The width of global pointers and size_t in kernels.</source>
        <translation>El ancho de los punteros globales y de size_t en los kernels.</translation>
    </message>
    <message>
        <source>If it differs from the host&apos;s order, swap the bytes.</source>
        <translation>Si difiere del orden del host, intercambie los bytes.</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this.</source>
        <translation>Un subbúfer debe empezar en un múltiplo de este valor.</translation>
    </message>
    <message>
        <source>An alignment that suits every built-in type.</source>
        <translation>Una alineación válida para todo tipo integrado.</translation>
    </message>
    <message>
        <source>Limits one global variable outside a function.</source>
        <translation>Limita una variable global fuera de una función.</translation>
    </message>
    <message>
        <source>More is allowed, but may be slower.</source>
        <translation>Se permite más, pero puede ser más lento.</translation>
    </message>
    <message>
        <source>The memory orders and scopes that %1 accepts.</source>
        <translation>Los órdenes de memoria y ámbitos que acepta %1.</translation>
    </message>
    <message>
        <source>The fastest alignment; 0 means the type&apos;s own size.</source>
        <translation>La alineación más rápida; 0 es el tamaño del propio tipo.</translation>
    </message>
    <message>
        <source>Types of SVM</source>
        <translation>Tipos de SVM</translation>
    </message>
    <message>
        <source>Atomic counters</source>
        <translation>Contadores atómicos</translation>
    </message>
    <message>
        <source>The most that one kernel can use.</source>
        <translation>El máximo que puede usar un kernel.</translation>
    </message>
    <message>
        <source>The most layers in a 1D or 2D image array.</source>
        <translation>El máximo de capas en un array de imágenes 1D o 2D.</translation>
    </message>
    <message>
        <source>Required when a 2D image is made from a buffer.</source>
        <translation>Se exige al crear una imagen 2D a partir de un búfer.</translation>
    </message>
    <message>
        <source>%1, major</source>
        <translation>%1, versión mayor</translation>
    </message>
    <message>
        <source>%1, minor</source>
        <translation>%1, versión menor</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Tamaño de warp</translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translation>Registros por work-group</translation>
    </message>
    <message>
        <source>A kernel that needs many registers gets smaller work-groups.</source>
        <translation>Un kernel que usa muchos registros tiene work-groups menores.</translation>
    </message>
    <message>
        <source>Copies beside kernels</source>
        <translation>Copias en paralelo con kernels</translation>
    </message>
    <message>
        <source>Whether data can be copied while a kernel runs.</source>
        <translation>Si pueden copiarse datos mientras se ejecuta un kernel.</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>Motores de copia</translation>
    </message>
    <message>
        <source>How many of these can work at the same time.</source>
        <translation>Cuántos pueden trabajar al mismo tiempo.</translation>
    </message>
    <message>
        <source>Watchdog on kernels</source>
        <translation>Límite de tiempo de los kernels</translation>
    </message>
    <message>
        <source>If so, a kernel that runs for seconds is killed.</source>
        <translation>Si es así, se aborta un kernel que tarde varios segundos.</translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translation>Memoria integrada</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>Dominio PCI</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>Bus PCI</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>Ranura PCI</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>Nombre de la tarjeta</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>Tamaño de wavefront</translation>
    </message>
    <message>
        <source>SIMDs in a compute unit</source>
        <translation>SIMD por unidad de cómputo</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translation>Ancho SIMD</translation>
    </message>
    <message>
        <source>SIMD instruction width</source>
        <translation>Ancho de instrucción SIMD</translation>
    </message>
    <message>
        <source>Preferred work-group</source>
        <translation>Work-group preferido</translation>
    </message>
    <message>
        <source>Free memory in KiB</source>
        <translation>Memoria libre en KiB</translation>
    </message>
    <message>
        <source>The free total, then the largest free block.</source>
        <translation>El total libre y luego el mayor bloque libre.</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>Canales de memoria</translation>
    </message>
    <message>
        <source>Accesses that meet in one bank or channel take turns.</source>
        <translation>Los accesos a un mismo banco o canal se turnan.</translation>
    </message>
    <message>
        <source>Banks in a channel</source>
        <translation>Bancos por canal</translation>
    </message>
    <message>
        <source>Bank width</source>
        <translation>Ancho de banco</translation>
    </message>
    <message>
        <source>Local memory of a compute unit</source>
        <translation>Memoria local por unidad de cómputo</translation>
    </message>
    <message>
        <source>Shared by the work-groups that run there together.</source>
        <translation>La comparten los work-groups que se ejecutan allí a la vez.</translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translation>Bancos de memoria local</translation>
    </message>
    <message>
        <source>Preferred constant buffer</source>
        <translation>Búfer constante preferido</translation>
    </message>
    <message>
        <source>Asynchronous queues</source>
        <translation>Colas asíncronas</translation>
    </message>
    <message>
        <source>Real-time queues</source>
        <translation>Colas de tiempo real</translation>
    </message>
    <message>
        <source>How many can be reserved for urgent work.</source>
        <translation>Cuántas pueden reservarse para trabajo urgente.</translation>
    </message>
    <message>
        <source>Real-time compute units</source>
        <translation>Unidades de cómputo de tiempo real</translation>
    </message>
    <message>
        <source>Thread trace</source>
        <translation>Traza de hilos</translation>
    </message>
    <message>
        <source>Whether profilers can follow single instructions.</source>
        <translation>Si los perfiladores pueden seguir cada instrucción.</translation>
    </message>
    <message>
        <source>Timer offset in ns</source>
        <translation>Desfase del temporizador en ns</translation>
    </message>
    <message>
        <source>Add it to an event&apos;s time to get the time since 1970.</source>
        <translation>Súmelo al tiempo de un evento para obtener el tiempo desde 1970.</translation>
    </message>
    <message>
        <source>Peers for copies</source>
        <translation>Pares para copias</translation>
    </message>
    <message>
        <source>How many devices it works with without the host&apos;s help.</source>
        <translation>Con cuántos dispositivos trabaja sin ayuda del host.</translation>
    </message>
    <message>
        <source>The step of clGetHostTimer; 0 if there is none.</source>
        <translation>La resolución de clGetHostTimer; 0 si no existe.</translation>
    </message>
    <message>
        <source>The loader finds the vendor&apos;s functions by this ending.</source>
        <translation>El cargador halla las funciones del fabricante por este sufijo.</translation>
    </message>
    <message>
        <source>Can be unloaded</source>
        <translation>Puede retirarse de la memoria</translation>
    </message>
    <message>
        <source>Whether the loader may unload the driver.</source>
        <translation>Si el cargador puede retirar el driver de la memoria.</translation>
    </message>
    <message>
        <source>Metadata keys</source>
        <translation>Claves de metadatos</translation>
    </message>
    <message>
        <source>How many keys can attach your data to objects.</source>
        <translation>Cuántas claves hay para asociar datos propios a los objetos.</translation>
    </message>
    <message>
        <source>Command buffers</source>
        <translation>Búferes de comandos</translation>
    </message>
    <message>
        <source>What a recorded sequence of commands may do.</source>
        <translation>Lo que puede hacer una secuencia grabada de comandos.</translation>
    </message>
    <message>
        <source>Memory import</source>
        <translation>Importación de memoria</translation>
    </message>
    <message>
        <source>The handles that it takes from APIs such as Vulkan.</source>
        <translation>Los handles que acepta de API como Vulkan.</translation>
    </message>
    <message>
        <source>Semaphore types</source>
        <translation>Tipos de semáforo</translation>
    </message>
    <message>
        <source>The semaphores that queues can signal and wait for.</source>
        <translation>Los semáforos que las colas pueden señalizar y esperar.</translation>
    </message>
    <message>
        <source>Semaphore import</source>
        <translation>Importación de semáforos</translation>
    </message>
    <message>
        <source>Semaphore export</source>
        <translation>Exportación de semáforos</translation>
    </message>
    <message>
        <source>The handles that it gives to APIs such as Vulkan.</source>
        <translation>Los handles que entrega a API como Vulkan.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Uso compartido</translation>
    </message>
    <message>
        <source>Vendor-specific</source>
        <translation>Propio del fabricante</translation>
    </message>
    <message>
        <source>Whether such a queue can time commands or reorder them.</source>
        <translation>Si esa cola puede cronometrar o reordenar comandos.</translation>
    </message>
    <message>
        <source>Shorter times cannot be measured.</source>
        <translation>No pueden medirse tiempos más cortos.</translation>
    </message>
    <message>
        <source>Whether you should synchronise with graphics APIs yourself.</source>
        <translation>Si conviene que usted sincronice con las API gráficas.</translation>
    </message>
    <message>
        <source>Limits the work that kernels can have enqueued at once.</source>
        <translation>Limita el trabajo que los kernels pueden tener encolado a la vez.</translation>
    </message>
    <message>
        <source>The most that one context can have.</source>
        <translation>El máximo que puede tener un contexto.</translation>
    </message>
    <message>
        <source>How many one work-item may hold at once.</source>
        <translation>Cuántas puede mantener a la vez un work-item.</translation>
    </message>
    <message>
        <source>Limits the type that a pipe carries.</source>
        <translation>Limita el tipo que transporta un pipe.</translation>
    </message>
    <message>
        <source>Allowed for command buffers</source>
        <translation>Permitido en búferes de comandos</translation>
    </message>
    <message>
        <source>A queue may have these when commands are recorded for it.</source>
        <translation>Una cola puede tenerlas al grabar comandos para ella.</translation>
    </message>
    <message>
        <source>Required for command buffers</source>
        <translation>Exigido en búferes de comandos</translation>
    </message>
    <message>
        <source>A queue must have these when commands are recorded for it.</source>
        <translation>Una cola debe tenerlas al grabar comandos para ella.</translation>
    </message>
    <message>
        <source>Peers for command buffers</source>
        <translation>Pares para búferes de comandos</translation>
    </message>
    <message>
        <source>Changes to recorded launches</source>
        <translation>Cambios en lanzamientos grabados</translation>
    </message>
    <message>
        <source>What can be changed in a launch after it is recorded.</source>
        <translation>Lo que puede cambiarse en un lanzamiento ya grabado.</translation>
    </message>
    <message>
        <source>Import of linear images</source>
        <translation>Importación de imágenes lineales</translation>
    </message>
    <message>
        <source>Images from these handles are read row by row.</source>
        <translation>Las imágenes de estos handles se leen fila a fila.</translation>
    </message>
    <message>
        <source>The report&apos;s value cannot be read: %1</source>
        <translation>No se puede leer el valor del informe: %1</translation>
    </message>
    <message>
        <source>The JSON is cut short or damaged. Try the output of clinfo --raw.</source>
        <translation>El JSON está cortado o dañado. Pruebe con la salida de clinfo --raw.</translation>
    </message>
    <message>
        <source>An .icd file must be readable, and hold the name of a driver&apos;s library. Correct or remove %1.</source>
        <translation>Un archivo .icd debe poder leerse y contener el nombre de la biblioteca de un driver. Corrija o elimine %1.</translation>
    </message>
    <message>
        <source>Install the driver again, or remove the entry that is left of it: %1.</source>
        <translation>Instale de nuevo el driver, o elimine la entrada que queda de él: %1.</translation>
    </message>
    <message>
        <source>That file is no library for this machine. Install the driver&apos;s package for this architecture, or remove %1.</source>
        <translation>Ese archivo no es una biblioteca para esta máquina. Instale el paquete del driver para esta arquitectura, o elimine %1.</translation>
    </message>
    <message>
        <source>The library is no OpenCL driver, or it found no hardware or kernel module of its own. If the hardware is gone, remove %1.</source>
        <translation>La biblioteca no es un driver de OpenCL, o no encontró su hardware o su módulo del núcleo. Si el hardware ya no está, elimine %1.</translation>
    </message>
    <message>
        <source>Until the driver is updated or %1 is removed, it can take down any program that lists devices.</source>
        <translation>Hasta que se actualice el driver o se elimine %1, puede hacer caer cualquier programa que enumere dispositivos.</translation>
    </message>
    <message>
        <source>%1 names %2, which does not exist.</source>
        <translation>%1 apunta a %2, que no existe.</translation>
    </message>
    <message>
        <source>Correct or unset it.</source>
        <translation>Corríjala o elimínela.</translation>
    </message>
    <message>
        <source>It hides the drivers in /etc/OpenCL/vendors that it does not name.</source>
        <translation>Oculta los drivers de /etc/OpenCL/vendors que no menciona.</translation>
    </message>
    <message>
        <source>This loader ignores it, so other programs do not see those drivers. Name each in an .icd file instead.</source>
        <translation>Este cargador la ignora, así que otros programas no ven esos drivers. Indique cada uno en un archivo .icd.</translation>
    </message>
    <message>
        <source>It hides every GPU of that vendor. Unset it.</source>
        <translation>Oculta todas las GPU de ese fabricante. Elimínela.</translation>
    </message>
    <message>
        <source>It decides which devices a program sees, or their order.</source>
        <translation>Decide qué dispositivos ve un programa, o su orden.</translation>
    </message>
    <message>
        <source>%1 names %2: %3. Devices: %4.</source>
        <translation>%1 apunta a %2: %3. Dispositivos: %4.</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Sin dispositivo</translation>
    </message>
    <message>
        <source>Install the board&apos;s support package with &quot;aocl install&quot;, and then run &quot;aocl initialize&quot;.</source>
        <translation>Instale el paquete de soporte de la placa con «aocl install», y luego ejecute «aocl initialize».</translation>
    </message>
    <message>
        <source>A simple kernel gave a wrong result.</source>
        <translation>Un kernel sencillo dio un resultado incorrecto.</translation>
    </message>
    <message>
        <source>Install the loader, and see that LD_LIBRARY_PATH names no broken copy of it.</source>
        <translation>Instale el cargador, y compruebe que LD_LIBRARY_PATH no lleva a una copia dañada.</translation>
    </message>
    <message>
        <source>%1 builds and runs a kernel correctly.</source>
        <translation>%1 compila y ejecuta un kernel correctamente.</translation>
    </message>
    <message>
        <source>See that the driver&apos;s cache and temporary folders can be written, and that no other program holds the device. Then update the driver.</source>
        <translation>Compruebe que se puede escribir en la caché del driver y en las carpetas temporales, y que ningún otro programa retiene el dispositivo. Luego actualice el driver.</translation>
    </message>
    <message>
        <source>The GPU %1 has an OpenCL driver.</source>
        <translation>La GPU %1 tiene un driver de OpenCL.</translation>
    </message>
    <message>
        <source>The GPU %1 is not bound to its vendor&apos;s kernel module.</source>
        <translation>La GPU %1 no está asociada al módulo del núcleo de su fabricante.</translation>
    </message>
    <message>
        <source>Install and load the vendor&apos;s kernel driver, and then one of these packages: %1.</source>
        <translation>Instale y cargue el driver del núcleo del fabricante, y luego uno de estos paquetes: %1.</translation>
    </message>
    <message>
        <source>The GPU %1 has the kernel module %2, but no OpenCL driver offers it.</source>
        <translation>La GPU %1 tiene el módulo del núcleo %2, pero ningún driver de OpenCL la ofrece.</translation>
    </message>
    <message>
        <source>Install one of these packages: %1.</source>
        <translation>Instale uno de estos paquetes: %1.</translation>
    </message>
    <message>
        <source>%1 can be opened.</source>
        <translation>%1 se puede abrir.</translation>
    </message>
    <message>
        <source>This user may not open %1.</source>
        <translation>Este usuario no puede abrir %1.</translation>
    </message>
    <message>
        <source>Join the group that owns it, and log in again: sudo usermod -aG %1 $USER</source>
        <translation>Únase al grupo propietario y vuelva a iniciar sesión: sudo usermod -aG %1 $USER</translation>
    </message>
    <message>
        <source>The driver reports vectors of %1 bits, but the processor has %2. Kernels may leave much of it idle.</source>
        <translation>El driver declara vectores de %1 bits, pero el procesador tiene %2. Los kernels pueden dejar buena parte sin usar.</translation>
    </message>
    <message>
        <source>The driver uses the processor&apos;s full vector width.</source>
        <translation>El driver usa todo el ancho vectorial del procesador.</translation>
    </message>
    <message>
        <source>It compiles for &quot;%1&quot;, and so does not tune for %2.</source>
        <translation>Compila para «%1», y por tanto no optimiza para %2.</translation>
    </message>
    <message>
        <source>This driver</source>
        <translation>Este driver</translation>
    </message>
    <message>
        <source>Microarchitecture</source>
        <translation>Microarquitectura</translation>
    </message>
    <message>
        <source>Vector extensions</source>
        <translation>Extensiones vectoriales</translation>
    </message>
    <message>
        <source>It describes the machine that compiles, not the one that runs. On a cluster, name the architecture of the compute nodes.</source>
        <translation>Describe la máquina que compila, no la que ejecuta. En un clúster, indique la arquitectura de los nodos de cálculo.</translation>
    </message>
    <message>
        <source>A program built with Intel&apos;s -x flags, such as -xCORE-AVX2, refuses to start on AMD processors. Use -march where it may meet one.</source>
        <translation>Un programa compilado con las opciones -x de Intel, como -xCORE-AVX2, no arranca en procesadores AMD. Use -march si puede llegar a ejecutarse en uno.</translation>
    </message>
    <message>
        <source>This report has the format %1, and this cldeck reads up to %2. Update cldeck.</source>
        <translation>Este informe tiene el formato %1, y este cldeck lee hasta el %2. Actualice cldeck.</translation>
    </message>
    <message>
        <source>The report lists no platform.</source>
        <translation>El informe no enumera ninguna plataforma.</translation>
    </message>
    <message>
        <source>The device computed a wrong result, so its time means nothing.</source>
        <translation>El dispositivo calculó un resultado incorrecto, así que su tiempo no significa nada.</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Latencia de lanzamiento</translation>
    </message>
    <message>
        <source>Launch and wait</source>
        <translation>Lanzar y esperar</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>Consultando los drivers…</translation>
    </message>
    <message>
        <source>There is no device to show. Kernels can still be edited.</source>
        <translation>No hay dispositivos que mostrar. Aun así, puede editar kernels.</translation>
    </message>
    <message>
        <source>%1 did not finish within %2.</source>
        <translation>%1 no terminó en %2.</translation>
    </message>
    <message>
        <source>This needs %1. Install the package %2.</source>
        <translation>Esto necesita %1. Instale el paquete %2.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falló: %2</translation>
    </message>
    <message>
        <source>%1 is from an earlier build, and cannot be removed: %2.</source>
        <translation>%1 es de una compilación anterior y no se puede eliminar: %2.</translation>
    </message>
    <message>
        <source>%1 is compiled already, and this needs a source.</source>
        <translation>%1 ya está compilado, y esto necesita un código fuente.</translation>
    </message>
    <message>
        <source>These options were left out, as they are not standard: %1</source>
        <translation>Se omitieron estas opciones por no ser estándar: %1</translation>
    </message>
    <message>
        <source>libclc lacks these functions, so their calls remain and registers are overcounted: %1</source>
        <translation>libclc no tiene estas funciones, así que sus llamadas se mantienen y se cuentan registros de más: %1</translation>
    </message>
    <message>
        <source>%1 does not know the architecture &quot;%2&quot;. If the name is right, install a newer clang.</source>
        <translation>%1 no conoce la arquitectura «%2». Si el nombre es correcto, instale un clang más reciente.</translation>
    </message>
    <message>
        <source>%1 is for another address width than %2.</source>
        <translation>%1 tiene un ancho de dirección distinto del de %2.</translation>
    </message>
    <message>
        <source>No object defines the function &quot;%1&quot;.</source>
        <translation>Ningún objeto define la función «%1».</translation>
    </message>
    <message>
        <source>The architecture of this form is 32 or 64, and not &quot;%1&quot;.</source>
        <translation>La arquitectura de este formato es 32 o 64, no «%1».</translation>
    </message>
    <message>
        <source>CPU assembly</source>
        <translation>Ensamblador de CPU</translation>
    </message>
    <message>
        <source>Do not optimise</source>
        <translation>No optimizar</translation>
    </message>
    <message>
        <source>Allow a less accurate a·b + c</source>
        <translation>Permitir un a·b + c menos preciso</translation>
    </message>
    <message>
        <source>Ignore the sign of zero</source>
        <translation>Ignorar el signo del cero</translation>
    </message>
    <message>
        <source>Assume no NaN or infinity</source>
        <translation>Suponer que no hay NaN ni infinitos</translation>
    </message>
    <message>
        <source>Allow arithmetic that breaks IEEE 754</source>
        <translation>Permitir aritmética que incumple IEEE 754</translation>
    </message>
    <message>
        <source>The two above, and less accurate built-ins</source>
        <translation>Las dos anteriores y funciones integradas menos precisas</translation>
    </message>
    <message>
        <source>Allow denormal numbers to become zero</source>
        <translation>Permitir que los subnormales sean cero</translation>
    </message>
    <message>
        <source>Read 1.0 as a float</source>
        <translation>Leer 1.0 como float</translation>
    </message>
    <message>
        <source>Round float division and sqrt correctly</source>
        <translation>Redondear bien la división y sqrt de float</translation>
    </message>
    <message>
        <source>Promise that all work-groups are of one size</source>
        <translation>Garantizar work-groups de igual tamaño</translation>
    </message>
    <message>
        <source>Sub-groups need not advance independently</source>
        <translation>Los subgrupos no tienen que avanzar por separado</translation>
    </message>
    <message>
        <source>Add debug information</source>
        <translation>Añadir información de depuración</translation>
    </message>
    <message>
        <source>Hide warnings</source>
        <translation>Ocultar las advertencias</translation>
    </message>
    <message>
        <source>Treat warnings as errors</source>
        <translation>Tratar las advertencias como errores</translation>
    </message>
    <message>
        <source>The driver&apos;s default</source>
        <translation>El predeterminado del driver</translation>
    </message>
    <message>
        <source>That text has no define, include path or standard option that is new.</source>
        <translation>Ese texto no tiene ninguna definición, ruta de inclusión ni opción estándar nueva.</translation>
    </message>
    <message>
        <source>Work-group limit</source>
        <translation>Límite del grupo</translation>
    </message>
    <message>
        <source>Private bytes</source>
        <translation>Bytes privados</translation>
    </message>
    <message>
        <source>Local bytes</source>
        <translation>Bytes locales</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>Registros escalares</translation>
    </message>
    <message>
        <source>Spilled bytes</source>
        <translation>Bytes de spill</translation>
    </message>
    <message>
        <source>Spilled registers</source>
        <translation>Registros con spill</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>Waves por SIMD</translation>
    </message>
    <message>
        <source>Vector width</source>
        <translation>Ancho de vector</translation>
    </message>
    <message>
        <source>The number of dimensions of the launch.</source>
        <translation>El número de dimensiones del lanzamiento.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch, along one dimension.</source>
        <translation>El índice de este work-item en todo el lanzamiento, en una dimensión.</translation>
    </message>
    <message>
        <source>The number of work-items along one dimension.</source>
        <translation>El número de work-items en una dimensión.</translation>
    </message>
    <message>
        <source>The index of the launch&apos;s first work-item, along one dimension.</source>
        <translation>El índice del primer work-item del lanzamiento, en una dimensión.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its work-group, along one dimension.</source>
        <translation>El índice de este work-item en su work-group, en una dimensión.</translation>
    </message>
    <message>
        <source>The size of this work-group along one dimension.</source>
        <translation>El tamaño de este work-group en una dimensión.</translation>
    </message>
    <message>
        <source>The work-group size that was asked for; a group at the edge may be smaller.</source>
        <translation>El tamaño de work-group solicitado; un grupo del borde puede ser menor.</translation>
    </message>
    <message>
        <source>This work-group&apos;s index along one dimension.</source>
        <translation>El índice de este work-group en una dimensión.</translation>
    </message>
    <message>
        <source>The number of work-groups along one dimension.</source>
        <translation>El número de work-groups en una dimensión.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index, with all dimensions flattened into one.</source>
        <translation>El índice de este work-item, con todas las dimensiones reducidas a una.</translation>
    </message>
    <message>
        <source>The number of work-items in this sub-group, or in the largest.</source>
        <translation>El número de work-items de este subgrupo, o del mayor.</translation>
    </message>
    <message>
        <source>The number of sub-groups in a work-group.</source>
        <translation>El número de subgrupos de un work-group.</translation>
    </message>
    <message>
        <source>The index of this sub-group, or of this work-item in it.</source>
        <translation>El índice de este subgrupo, o de este work-item en él.</translation>
    </message>
    <message>
        <source>Waits for every work-item of the group, all of which must reach it, and orders their memory accesses.</source>
        <translation>Espera a todos los work-items del grupo, que deben llegar todos a ella, y ordena sus accesos a memoria.</translation>
    </message>
    <message>
        <source>Orders this work-item&apos;s memory accesses, and waits for nobody.</source>
        <translation>Ordena los accesos a memoria de este work-item, sin esperar a nadie.</translation>
    </message>
    <message>
        <source>Starts a copy between global and local memory. The whole work-group must call it.</source>
        <translation>Inicia una copia entre la memoria global y la local. Debe llamarla todo el work-group.</translation>
    </message>
    <message>
        <source>Waits for asynchronous copies to end.</source>
        <translation>Espera a que terminen las copias asíncronas.</translation>
    </message>
    <message>
        <source>Hints that global memory will be read soon.</source>
        <translation>Avisa de que pronto se leerá memoria global.</translation>
    </message>
    <message>
        <source>Converts the value. _sat clamps it to the type&apos;s range, and _rte, _rtz, _rtp and _rtn choose the rounding.</source>
        <translation>Convierte el valor. _sat lo limita al rango del tipo, y _rte, _rtz, _rtp y _rtn eligen el redondeo.</translation>
    </message>
    <message>
        <source>The same bits, read as another type of the same size.</source>
        <translation>Los mismos bits, leídos como otro tipo del mismo tamaño.</translation>
    </message>
    <message>
        <source>Loads halves as floats. The offset counts vectors.</source>
        <translation>Carga valores half como float. El offset se cuenta en vectores.</translation>
    </message>
    <message>
        <source>Stores floats as halves. The offset counts vectors.</source>
        <translation>Guarda valores float como half. El offset se cuenta en vectores.</translation>
    </message>
    <message>
        <source>Loads a vector from an array of scalars. The offset counts vectors.</source>
        <translation>Carga un vector de un array de escalares. El offset se cuenta en vectores.</translation>
    </message>
    <message>
        <source>Stores a vector into an array of scalars. The offset counts vectors.</source>
        <translation>Guarda un vector en un array de escalares. El offset se cuenta en vectores.</translation>
    </message>
    <message>
        <source>Makes a vector of the components that the mask names.</source>
        <translation>Forma un vector con las componentes que indica la máscara.</translation>
    </message>
    <message>
        <source>Prints formatted text on the host. %v4f prints a vector.</source>
        <translation>Imprime texto con formato en el host. %v4f imprime un vector.</translation>
    </message>
    <message>
        <source>Reads a pixel, through the sampler if there is one.</source>
        <translation>Lee un píxel, a través del sampler si lo hay.</translation>
    </message>
    <message>
        <source>Writes a pixel, converted to the image&apos;s format.</source>
        <translation>Escribe un píxel, convertido al formato de la imagen.</translation>
    </message>
    <message>
        <source>The image&apos;s channel order or channel type, as a CLK_ constant.</source>
        <translation>El orden o el tipo de los canales de la imagen, como constante CLK_.</translation>
    </message>
    <message>
        <source>One of the image&apos;s sizes.</source>
        <translation>Uno de los tamaños de la imagen.</translation>
    </message>
    <message>
        <source>Atomically stores the new value if the old one equals the given one. Returns the old value.</source>
        <translation>Guarda atómicamente el valor nuevo si el anterior es igual al dado. Devuelve el anterior.</translation>
    </message>
    <message>
        <source>Atomically stores the new value if the old one is as expected, and says whether it did.</source>
        <translation>Guarda atómicamente el valor nuevo si el anterior es el esperado, e indica si lo hizo.</translation>
    </message>
    <message>
        <source>Reads or writes a value in one indivisible step.</source>
        <translation>Lee o escribe un valor en un solo paso indivisible.</translation>
    </message>
    <message>
        <source>Gives an atomic object its first value. This is not atomic itself.</source>
        <translation>Da a un objeto atómico su primer valor. La operación no es atómica.</translation>
    </message>
    <message>
        <source>Changes a value in memory in one indivisible step, and returns the old value.</source>
        <translation>Cambia un valor en memoria en un solo paso indivisible y devuelve el anterior.</translation>
    </message>
    <message>
        <source>Moves one packet through a pipe. Returns 0 if it could.</source>
        <translation>Mueve un paquete por un pipe. Devuelve 0 si lo consigue.</translation>
    </message>
    <message>
        <source>Whether a reservation or an event is valid.</source>
        <translation>Si una reserva o un evento es válido.</translation>
    </message>
    <message>
        <source>The device&apos;s own queue, for enqueue_kernel.</source>
        <translation>La cola propia del dispositivo, para enqueue_kernel.</translation>
    </message>
    <message>
        <source>Describes the sizes of a launch from the device.</source>
        <translation>Describe los tamaños de un lanzamiento desde el dispositivo.</translation>
    </message>
    <message>
        <source>Works with the events of commands that the device enqueues.</source>
        <translation>Trabaja con los eventos de los comandos que encola el dispositivo.</translation>
    </message>
    <message>
        <source>The fence flag for the memory that a generic pointer points into.</source>
        <translation>El flag de fence de la memoria a la que apunta un puntero genérico.</translation>
    </message>
    <message>
        <source>Whether the condition holds for all work-items of the group, or for any.</source>
        <translation>Si la condición se cumple en todos los work-items del grupo, o en alguno.</translation>
    </message>
    <message>
        <source>Gives one work-item&apos;s value to the whole group.</source>
        <translation>Da el valor de un work-item a todo el grupo.</translation>
    </message>
    <message>
        <source>Combines the values of all work-items of the group.</source>
        <translation>Combina los valores de todos los work-items del grupo.</translation>
    </message>
    <message>
        <source>Combines the values of the work-items before this one, and its own if inclusive.</source>
        <translation>Combina los valores de los work-items anteriores a este y, si es inclusivo, también el suyo.</translation>
    </message>
    <message>
        <source>An operation that the work-items of a sub-group do together.</source>
        <translation>Una operación que los work-items de un subgrupo hacen juntos.</translation>
    </message>
    <message>
        <source>The device&apos;s own quick form of this function, with whatever accuracy it has.</source>
        <translation>La versión rápida de esta función propia del dispositivo, con la precisión que este ofrezca.</translation>
    </message>
    <message>
        <source>A quick form of this function on floats, with about 10 bits of accuracy.</source>
        <translation>Una versión rápida de esta función para float, con unos 10 bits de precisión.</translation>
    </message>
    <message>
        <source>The sine, cosine or tangent of an angle in radians.</source>
        <translation>El seno, el coseno o la tangente de un ángulo en radianes.</translation>
    </message>
    <message>
        <source>The sine, cosine or tangent of π·x.</source>
        <translation>El seno, el coseno o la tangente de π·x.</translation>
    </message>
    <message>
        <source>Returns the sine, and stores the cosine.</source>
        <translation>Devuelve el seno y guarda el coseno.</translation>
    </message>
    <message>
        <source>The angle, in radians, that has this sine, cosine or tangent.</source>
        <translation>El ángulo, en radianes, que tiene este seno, coseno o tangente.</translation>
    </message>
    <message>
        <source>The inverse trigonometric function, divided by π.</source>
        <translation>La función trigonométrica inversa, dividida por π.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from −π to π. y comes first.</source>
        <translation>El ángulo del punto (x, y), de −π a π. Primero va y.</translation>
    </message>
    <message>
        <source>A hyperbolic function, or its inverse.</source>
        <translation>Una función hiperbólica, o su inversa.</translation>
    </message>
    <message>
        <source>e, 2 or 10 to the power x.</source>
        <translation>e, 2 o 10 elevado a x.</translation>
    </message>
    <message>
        <source>exp(x) − 1 or log(1 + x), accurate near zero.</source>
        <translation>exp(x) − 1 o log(1 + x), precisos cerca de cero.</translation>
    </message>
    <message>
        <source>The logarithm to the base e, 2 or 10.</source>
        <translation>El logaritmo en base e, 2 o 10.</translation>
    </message>
    <message>
        <source>x to the power y. pown takes a whole y, and powr no negative x.</source>
        <translation>x elevado a y. pown toma una y entera, y powr no admite x negativa.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>La raíz cuadrada.</translation>
    </message>
    <message>
        <source>One over the square root.</source>
        <translation>El inverso de la raíz cuadrada.</translation>
    </message>
    <message>
        <source>The cube root, or the n-th root.</source>
        <translation>La raíz cúbica, o la raíz n-ésima.</translation>
    </message>
    <message>
        <source>sqrt(x² + y²), without overflow on the way.</source>
        <translation>sqrt(x² + y²), sin desbordamiento intermedio.</translation>
    </message>
    <message>
        <source>The error function, or one minus it.</source>
        <translation>La función de error, o su complementaria.</translation>
    </message>
    <message>
        <source>The gamma function, or the logarithm of its magnitude.</source>
        <translation>La función gamma, o el logaritmo de su magnitud.</translation>
    </message>
    <message>
        <source>Rounds down, up or towards zero, to a whole number.</source>
        <translation>Redondea a un entero hacia abajo, hacia arriba o hacia cero.</translation>
    </message>
    <message>
        <source>The nearest whole number. A tie goes away from zero with round, and to the even one with rint.</source>
        <translation>El entero más cercano. En un empate, round se aleja de cero y rint elige el par.</translation>
    </message>
    <message>
        <source>Returns the fraction, and stores the whole part. fract rounds that down, and modf towards zero.</source>
        <translation>Devuelve la fracción y guarda la parte entera. fract la redondea hacia abajo, y modf hacia cero.</translation>
    </message>
    <message>
        <source>What is left of x / y. fmod truncates the quotient, and the others round it.</source>
        <translation>El resto de x / y. fmod trunca el cociente, y las demás lo redondean.</translation>
    </message>
    <message>
        <source>Takes the binary exponent out of a number.</source>
        <translation>Extrae el exponente binario de un número.</translation>
    </message>
    <message>
        <source>x times 2 to the power n.</source>
        <translation>x por 2 elevado a n.</translation>
    </message>
    <message>
        <source>The absolute value. abs is for integers, and returns an unsigned one.</source>
        <translation>El valor absoluto. abs es para enteros y devuelve uno sin signo.</translation>
    </message>
    <message>
        <source>|x − y|, without overflow.</source>
        <translation>|x − y|, sin desbordamiento.</translation>
    </message>
    <message>
        <source>x − y if that is positive, or else 0.</source>
        <translation>x − y si es positivo; si no, 0.</translation>
    </message>
    <message>
        <source>The smaller or the larger of two numbers. A NaN is ignored.</source>
        <translation>El menor o el mayor de dos números. Un NaN se ignora.</translation>
    </message>
    <message>
        <source>The smaller or the larger of two numbers, neither of which may be NaN.</source>
        <translation>El menor o el mayor de dos números, que no pueden ser NaN.</translation>
    </message>
    <message>
        <source>Whichever has the smaller or the larger magnitude.</source>
        <translation>El que tenga la menor o la mayor magnitud.</translation>
    </message>
    <message>
        <source>Limits x to a range.</source>
        <translation>Limita x a un rango.</translation>
    </message>
    <message>
        <source>a·b + c, rounded once. It is slow where the device has no such instruction.</source>
        <translation>a·b + c, con un solo redondeo. Es lenta si el dispositivo no tiene esa instrucción.</translation>
    </message>
    <message>
        <source>a·b + c, as quickly as the device can, and perhaps less accurately.</source>
        <translation>a·b + c, tan rápido como pueda el dispositivo, quizá con menos precisión.</translation>
    </message>
    <message>
        <source>The magnitude of x with the sign of y.</source>
        <translation>La magnitud de x con el signo de y.</translation>
    </message>
    <message>
        <source>The sign: as −1, 0 or 1, or as whether its bit is set.</source>
        <translation>El signo: como −1, 0 o 1, o como el estado de su bit.</translation>
    </message>
    <message>
        <source>A quiet NaN that carries the given bits.</source>
        <translation>Un NaN silencioso con los bits dados.</translation>
    </message>
    <message>
        <source>The next representable number after x, towards y.</source>
        <translation>El siguiente número representable tras x, hacia y.</translation>
    </message>
    <message>
        <source>Converts an angle between radians and degrees.</source>
        <translation>Convierte un ángulo entre radianes y grados.</translation>
    </message>
    <message>
        <source>x + (y − x)·a, for a from 0 to 1.</source>
        <translation>x + (y − x)·a, para a entre 0 y 1.</translation>
    </message>
    <message>
        <source>0 if x is below the edge, or else 1. The edge comes first.</source>
        <translation>0 si x está bajo el umbral; si no, 1. Primero va el umbral.</translation>
    </message>
    <message>
        <source>Rises smoothly from 0 to 1 as x goes from one edge to the other.</source>
        <translation>Sube suavemente de 0 a 1 mientras x va de un umbral al otro.</translation>
    </message>
    <message>
        <source>The dot product of two vectors.</source>
        <translation>El producto escalar de dos vectores.</translation>
    </message>
    <message>
        <source>The cross product of two vectors.</source>
        <translation>El producto vectorial de dos vectores.</translation>
    </message>
    <message>
        <source>The length of a vector, or of the difference of two.</source>
        <translation>La longitud de un vector, o de la diferencia de dos.</translation>
    </message>
    <message>
        <source>The vector of length 1 in the same direction.</source>
        <translation>El vector de longitud 1 en la misma dirección.</translation>
    </message>
    <message>
        <source>Integer arithmetic that stops at the type&apos;s limits instead of wrapping.</source>
        <translation>Aritmética entera que satura en los límites del tipo en vez de desbordarse.</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded down or up, without overflow.</source>
        <translation>La media de dos enteros, redondeada hacia abajo o hacia arriba, sin desbordamiento.</translation>
    </message>
    <message>
        <source>The upper half of a product; mad_hi adds c to it.</source>
        <translation>La mitad alta de un producto; mad_hi le suma c.</translation>
    </message>
    <message>
        <source>A quick product of integers that fit in 24 bits; mad24 adds c to it.</source>
        <translation>Un producto rápido de enteros que caben en 24 bits; mad24 le suma c.</translation>
    </message>
    <message>
        <source>The number of leading or trailing zero bits.</source>
        <translation>El número de bits cero iniciales o finales.</translation>
    </message>
    <message>
        <source>The number of bits that are set.</source>
        <translation>El número de bits a uno.</translation>
    </message>
    <message>
        <source>Rotates the bits to the left.</source>
        <translation>Rota los bits a la izquierda.</translation>
    </message>
    <message>
        <source>Joins a high half and a low half into one wider integer.</source>
        <translation>Une una mitad alta y una baja en un entero más ancho.</translation>
    </message>
    <message>
        <source>b where c is true, or else a. In a vector, the top bit of c decides.</source>
        <translation>b donde c es verdadero; si no, a. En un vector decide el bit más alto de c.</translation>
    </message>
    <message>
        <source>Takes each bit from b where c has it set, or else from a.</source>
        <translation>Toma cada bit de b donde c lo tiene a uno; si no, de a.</translation>
    </message>
    <message>
        <source>Whether the top bit is set in any component, or in all.</source>
        <translation>Si el bit más alto está a uno en alguna componente, o en todas.</translation>
    </message>
    <message>
        <source>Tests numbers. True is 1 for a scalar, and −1 in a vector.</source>
        <translation>Comprueba números. Verdadero es 1 en un escalar y −1 en un vector.</translation>
    </message>
    <message>
        <source>This driver&apos;s binary does not hold this form: %1.</source>
        <translation>El binario de este driver no contiene este formato: %1.</translation>
    </message>
    <message>
        <source>The driver&apos;s final code</source>
        <translation>Código final del driver</translation>
    </message>
    <message>
        <source>The driver&apos;s LLVM IR</source>
        <translation>LLVM IR del driver</translation>
    </message>
    <message>
        <source>The driver&apos;s SPIR-V</source>
        <translation>SPIR-V del driver</translation>
    </message>
    <message>
        <source>The driver&apos;s binary</source>
        <translation>Binario del driver</translation>
    </message>
    <message>
        <source>Preprocessed source</source>
        <translation>Código preprocesado</translation>
    </message>
    <message>
        <source>This form needs a device, and there is none.</source>
        <translation>Este formato necesita un dispositivo, y no hay ninguno.</translation>
    </message>
    <message>
        <source>The driver gives no binary for this program.</source>
        <translation>El driver no da un binario de este programa.</translation>
    </message>
    <message>
        <source>The project has no configuration &quot;%1&quot;.</source>
        <translation>El proyecto no tiene la configuración «%1».</translation>
    </message>
    <message>
        <source>The source is not checked while you type: %1</source>
        <translation>El código no se comprueba mientras escribe: %1</translation>
    </message>
    <message>
        <source>Against %1: %2 added, %3 removed, %4 renumbered</source>
        <translation>Frente a %1. Añadidas: %2, eliminadas: %3, renumeradas: %4</translation>
    </message>
    <message>
        <source>Nothing is pinned yet.</source>
        <translation>Aún no hay nada fijado.</translation>
    </message>
    <message>
        <source>There is no earlier build of this form yet.</source>
        <translation>Aún no hay una compilación anterior en este formato.</translation>
    </message>
    <message>
        <source>the last build</source>
        <translation>la compilación anterior</translation>
    </message>
    <message>
        <source>The source does not compile, so nothing was saved.</source>
        <translation>El código fuente no compila, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a kernel.</source>
        <translation>«%1» no puede ser el nombre de un kernel.</translation>
    </message>
    <message>
        <source>The kernels&apos; names are longer than %1 characters in all.</source>
        <translation>Los nombres de los kernels suman más de %1 caracteres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a call.</source>
        <translation>«%1» no es el número de una llamada.</translation>
    </message>
    <message>
        <source>%1 is %2, and %3 is %4.</source>
        <translation>%1 es %2, y %3 es %4.</translation>
    </message>
    <message>
        <source>%1 is %2, which has been released.</source>
        <translation>%1 es %2, que ya se liberó.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to different contexts.</source>
        <translation>%1 y %2 pertenecen a contextos distintos.</translation>
    </message>
    <message>
        <source>work_dim is %1, and must be 1, 2 or 3.</source>
        <translation>work_dim es %1, y debe ser 1, 2 o 3.</translation>
    </message>
    <message>
        <source>%1 is 0.</source>
        <translation>%1 es 0.</translation>
    </message>
    <message>
        <source>%1 is %2, which does not divide the global size %3.</source>
        <translation>%1 es %2, que no es divisor del tamaño global %3.</translation>
    </message>
    <message>
        <source>The launch needs %1 bytes of local memory, and CL_DEVICE_LOCAL_MEM_SIZE is %2.</source>
        <translation>El lanzamiento necesita %1 bytes de memoria local, y CL_DEVICE_LOCAL_MEM_SIZE es %2.</translation>
    </message>
    <message>
        <source>arg_index is %1, and the number of parameters of %2 is %3.</source>
        <translation>arg_index es %1, y el número de parámetros de %2 es %3.</translation>
    </message>
    <message>
        <source>arg_size is %1, and &quot;%2&quot; takes %3 bytes.</source>
        <translation>arg_size es %1, y «%2» ocupa %3 bytes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>«%1» no puede ser %2.</translation>
    </message>
    <message>
        <source>%1 is %2 and %3 is %4, but %5 ends at %6.</source>
        <translation>%1 es %2 y %3 es %4, pero %5 termina en %6.</translation>
    </message>
    <message>
        <source>%1 is %2, and must be a multiple of %3.</source>
        <translation>%1 es %2, y debe ser múltiplo de %3.</translation>
    </message>
    <message>
        <source>The device does not offer the format %1.</source>
        <translation>El dispositivo no ofrece el formato %1.</translation>
    </message>
    <message>
        <source>The program has no kernel %1.</source>
        <translation>El programa no tiene el kernel %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Argument %1 of %2 is not set.</source>
        <translation>El argumento %1 de %2 no está asignado.</translation>
    </message>
    <message>
        <source>%1 uses %2, whose last reference was released at call %3.</source>
        <translation>%1 usa %2, cuya última referencia se liberó en la llamada %3.</translation>
    </message>
    <message>
        <source>%1 returned %2 at call %3.</source>
        <translation>%1 devolvió %2 en la llamada %3.</translation>
    </message>
    <message>
        <source>%1 was accepted at call %2, and then failed on the device with %3.</source>
        <translation>%1 se aceptó en la llamada %2 y luego falló en el dispositivo con %3.</translation>
    </message>
    <message>
        <source>%1, allocated at call %2, is never freed.</source>
        <translation>%1, reservado en la llamada %2, nunca se libera.</translation>
    </message>
    <message>
        <source>%1 and %2 use %3 bytes of the same host memory. Commands on both give undefined results.</source>
        <translation>%1 y %2 comparten %3 bytes de memoria del host. Los comandos sobre ambos dan resultados indefinidos.</translation>
    </message>
    <message>
        <source>%1 uses %2 while call %3 has it mapped. Unmap it first.</source>
        <translation>%1 usa %2 mientras la llamada %3 lo tiene mapeado. Desmapéelo antes.</translation>
    </message>
    <message>
        <source>%1 (call %2) writes %3, and %4 (call %5) uses it. No event or queue puts them in order.</source>
        <translation>%1 (llamada %2) escribe %3, y %4 (llamada %5) lo usa. Ningún evento ni cola los ordena.</translation>
    </message>
    <message>
        <source>%1 (call %2) may write what %4 (call %5) uses of %3. No event or queue puts them in order.</source>
        <translation>%1 (llamada %2) puede escribir lo que %4 (llamada %5) usa de %3. Ningún evento ni cola los ordena.</translation>
    </message>
    <message>
        <source>last %1 of %2</source>
        <translation>últimos %1 de %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Pertenece a</translation>
    </message>
    <message>
        <source>Released by</source>
        <translation>Liberado por</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Handle</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Show all in the list</source>
        <translation>Mostrar todas en la lista</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Contextos</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Colas</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Búferes</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Pipes</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Opciones de compilación</translation>
    </message>
    <message>
        <source>The trace has no binary of this program. Record with memory contents to get one.</source>
        <translation>La traza no tiene el binario de este programa. Grabe con el contenido de la memoria para obtenerlo.</translation>
    </message>
    <message>
        <source>Failed call</source>
        <translation>Llamada fallida</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>Use after release</source>
        <translation>Uso tras liberar</translation>
    </message>
    <message>
        <source>Unset argument</source>
        <translation>Argumento sin asignar</translation>
    </message>
    <message>
        <source>Used while mapped</source>
        <translation>Uso durante el mapeo</translation>
    </message>
    <message>
        <source>Overlapping host memory</source>
        <translation>Memoria del host solapada</translation>
    </message>
    <message>
        <source>Missing dependency</source>
        <translation>Falta una dependencia</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>The trace does not say what was recorded.</source>
        <translation>La traza no indica qué se grabó.</translation>
    </message>
    <message>
        <source>There is nothing to compare with.</source>
        <translation>No hay nada con que comparar.</translation>
    </message>
    <message>
        <source>While paused</source>
        <translation>Durante la pausa</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>The recorded contents of %1 do not fit its size.</source>
        <translation>El contenido grabado de %1 no corresponde a su tamaño.</translation>
    </message>
    <message>
        <source>The memory held the same before and after, so a kernel that does nothing would meet the expectations too.</source>
        <translation>La memoria contenía lo mismo antes y después, así que un kernel que no haga nada también daría el resultado esperado.</translation>
    </message>
    <message>
        <source>The trace has no build of the kernel %1.</source>
        <translation>La traza no tiene ninguna compilación del kernel %1.</translation>
    </message>
    <message>
        <source>The image %1 has a format that a project cannot hold.</source>
        <translation>La imagen %1 tiene un formato que un proyecto no admite.</translation>
    </message>
    <message>
        <source>The image %1 shared its bytes with other memory. Here it has its own.</source>
        <translation>La imagen %1 compartía sus bytes con otra memoria. Aquí tiene los suyos propios.</translation>
    </message>
    <message>
        <source>Builds count from 0, and the trace has %1.</source>
        <translation>Las compilaciones se cuentan desde 0, y la traza tiene %1.</translation>
    </message>
    <message>
        <source>The trace has no launch that was seen to end.</source>
        <translation>La traza no tiene ningún lanzamiento que se viera terminar.</translation>
    </message>
    <message>
        <source>Call %1 is no build, and no launch that the driver accepted.</source>
        <translation>La llamada %1 no es una compilación ni un lanzamiento aceptado por el driver.</translation>
    </message>
    <message>
        <source>Launches count from 0, and the trace has %1.</source>
        <translation>Los lanzamientos se cuentan desde 0, y la traza tiene %1.</translation>
    </message>
    <message>
        <source>The recorded contents may be in part another command&apos;s work. %1</source>
        <translation>El contenido grabado puede ser en parte obra de otro comando. %1</translation>
    </message>
    <message>
        <source>This launch failed on the device, so it left nothing to expect.</source>
        <translation>Este lanzamiento falló en el dispositivo, así que no dejó nada que sirva de resultado esperado.</translation>
    </message>
    <message>
        <source>Launch %1 was %2 before, and is %3 now. The application does not run the same way twice: record all of it with data.</source>
        <translation>El lanzamiento %1 antes era %2 y ahora es %3. La aplicación no se ejecuta dos veces igual: grábela entera con datos.</translation>
    </message>
    <message>
        <source>This project was not extracted from a trace: %1 is missing.</source>
        <translation>Este proyecto no se extrajo de una traza: falta %1.</translation>
    </message>
    <message>
        <source>The application loaded this program as a binary, as from a cache. It runs from that binary, on the same device, and cannot be edited.</source>
        <translation>La aplicación cargó este programa como binario, por ejemplo de una caché. Se ejecuta desde ese binario, en el mismo dispositivo, y no se puede editar.</translation>
    </message>
    <message>
        <source>The application gave no source for this program, so it runs from compiled code and cannot be edited.</source>
        <translation>La aplicación no dio el código fuente de este programa, así que se ejecuta desde código compilado y no se puede editar.</translation>
    </message>
    <message>
        <source>These launches use several programs, and one has no source. Only sources can be joined in one project.</source>
        <translation>Estos lanzamientos usan varios programas, y uno no tiene código fuente. Solo se pueden unir fuentes en un proyecto.</translation>
    </message>
    <message>
        <source>This project has no source of the application&apos;s, so there is nothing to put back.</source>
        <translation>Este proyecto no tiene código fuente de la aplicación, así que no hay nada que reintegrar.</translation>
    </message>
    <message>
        <source>It loaded a binary, perhaps from a cache of its own.</source>
        <translation>Cargó un binario, quizá de una caché propia.</translation>
    </message>
    <message>
        <source>Its source may have changed, or it took another path.</source>
        <translation>Puede que su código fuente haya cambiado o que tomara otro camino.</translation>
    </message>
    <message>
        <source>It points to memory that OpenCL did not allocate, whose size is unknown.</source>
        <translation>Apunta a memoria que OpenCL no reservó y cuyo tamaño se desconoce.</translation>
    </message>
    <message>
        <source>What a pipe holds cannot be recorded.</source>
        <translation>El contenido de un pipe no se puede grabar.</translation>
    </message>
    <message>
        <source>It is shared with a graphics interface, so the trace does not tell its size.</source>
        <translation>Se comparte con una API gráfica, así que la traza no indica su tamaño.</translation>
    </message>
    <message>
        <source>It has a pointer inside it, which would be wrong in any other process.</source>
        <translation>Contiene un puntero, que sería incorrecto en cualquier otro proceso.</translation>
    </message>
    <message>
        <source>The trace does not describe the kernel of call %1.</source>
        <translation>La traza no describe el kernel de la llamada %1.</translation>
    </message>
    <message>
        <source>Argument %1 of %2 cannot be extracted. %3</source>
        <translation>No se puede extraer el argumento %1 de %2. %3</translation>
    </message>
    <message>
        <source>The same program is built again</source>
        <translation>Se vuelve a compilar el mismo programa</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>Compílelo una vez y conserve el programa y sus kernels.</translation>
    </message>
    <message>
        <source>clFinish waits for nothing that the host needs</source>
        <translation>clFinish no espera nada que el host necesite</translation>
    </message>
    <message>
        <source>Calls of clFinish on an idle queue, or just before more commands for the same in-order queue: %1.</source>
        <translation>Llamadas a clFinish en una cola inactiva, o justo antes de más comandos para la misma cola en orden: %1.</translation>
    </message>
    <message>
        <source>Leave them out. An in-order queue keeps the order, and a blocking read waits by itself.</source>
        <translation>Omítalas. Una cola en orden mantiene el orden, y una lectura bloqueante espera por sí sola.</translation>
    </message>
    <message>
        <source>Transfers block the host needlessly</source>
        <translation>Las transferencias bloquean el host sin necesidad</translation>
    </message>
    <message>
        <source>Pass CL_FALSE, and leave the host&apos;s memory alone until the next wait.</source>
        <translation>Pase CL_FALSE y no toque la memoria del host hasta la siguiente espera.</translation>
    </message>
    <message>
        <source>Memory is allocated in a loop</source>
        <translation>Se reserva memoria en un bucle</translation>
    </message>
    <message>
        <source>Allocations of %1 after one of that size had been freed: %2.</source>
        <translation>Reservas de %1 tras liberar otra del mismo tamaño: %2.</translation>
    </message>
    <message>
        <source>Allocate once and reuse it. Most drivers also pay at the first use of new memory.</source>
        <translation>Reserve una vez y reutilice. En la mayoría de los drivers, el primer uso de memoria nueva también cuesta tiempo.</translation>
    </message>
    <message>
        <source>A local size is off the preferred multiple</source>
        <translation>Un tamaño local no es múltiplo del valor preferido</translation>
    </message>
    <message>
        <source>%1 has work-groups of %2, and the device prefers a multiple of %3.</source>
        <translation>%1 tiene work-groups de %2, y el dispositivo prefiere un múltiplo de %3.</translation>
    </message>
    <message>
        <source>Choose such a multiple and round the global size up, or leave the local size to the driver.</source>
        <translation>Elija uno de esos múltiplos y redondee el tamaño global hacia arriba, o deje el tamaño local al driver.</translation>
    </message>
    <message>
        <source>Too few work-groups for the device</source>
        <translation>Faltan work-groups para llenar el dispositivo</translation>
    </message>
    <message>
        <source>Use smaller work-groups, or give each work-item less to do and launch more of them.</source>
        <translation>Use work-groups más pequeños, o dé menos trabajo a cada work-item y lance más.</translation>
    </message>
    <message>
        <source>Many tiny launches</source>
        <translation>Muchos lanzamientos diminutos</translation>
    </message>
    <message>
        <source>Small launches of %1: %2. Each runs for %3, and costs %4 to make.</source>
        <translation>Lanzamientos pequeños de %1: %2. Cada uno dura %3, y lanzarlo cuesta %4.</translation>
    </message>
    <message>
        <source>Do the work of many in one launch, with another dimension or a loop in the kernel.</source>
        <translation>Haga el trabajo de muchos en un solo lanzamiento, con otra dimensión o un bucle en el kernel.</translation>
    </message>
    <message>
        <source>Unchanged data is uploaded again</source>
        <translation>Se vuelven a enviar datos sin cambios</translation>
    </message>
    <message>
        <source>Uploads of bytes that the device already had: %1, with %2 in all.</source>
        <translation>Envíos de bytes que el dispositivo ya tenía: %1, con %2 en total.</translation>
    </message>
    <message>
        <source>Upload once, and keep the buffer.</source>
        <translation>Envíelos una vez y conserve el búfer.</translation>
    </message>
    <message>
        <source>Many tiny transfers</source>
        <translation>Muchas transferencias diminutas</translation>
    </message>
    <message>
        <source>Small transfers that follow each other: %1, of %2 on average.</source>
        <translation>Transferencias pequeñas consecutivas: %1, con una media de %2.</translation>
    </message>
    <message>
        <source>Gather them on the host and move them at once, or use a rectangular transfer.</source>
        <translation>Reúnalas en el host y muévalas de una vez, o use una transferencia rectangular.</translation>
    </message>
    <message>
        <source>Transfers could overlap kernels</source>
        <translation>Las transferencias podrían solaparse con los kernels</translation>
    </message>
    <message>
        <source>If the pieces are independent, move the next on a second queue, into a second buffer, while a kernel works on this one.</source>
        <translation>Si las partes son independientes, mueva la siguiente por una segunda cola, a un segundo búfer, mientras un kernel procesa la actual.</translation>
    </message>
    <message>
        <source>Copies on a device that shares the host&apos;s memory</source>
        <translation>Copias en un dispositivo que comparte la memoria del host</translation>
    </message>
    <message>
        <source>Create the buffers with CL_MEM_ALLOC_HOST_PTR, and map them instead.</source>
        <translation>Cree los búferes con CL_MEM_ALLOC_HOST_PTR y mapéelos en vez de copiarlos.</translation>
    </message>
    <message>
        <source>The first is %1 bytes past a multiple of the %2 that the device asks for.</source>
        <translation>El primero está %1 bytes más allá de un múltiplo de los %2 que pide el dispositivo.</translation>
    </message>
    <message>
        <source>A host pointer is misaligned</source>
        <translation>Un puntero del host está desalineado</translation>
    </message>
    <message>
        <source>Misaligned pointers with CL_MEM_USE_HOST_PTR: %1.</source>
        <translation>Punteros desalineados con CL_MEM_USE_HOST_PTR: %1.</translation>
    </message>
    <message>
        <source>Align the memory to 4096 bytes. Otherwise a driver may keep a copy, and move it at every map and launch.</source>
        <translation>Alinee la memoria a 4096 bytes. Si no, un driver puede mantener una copia y moverla en cada mapeo y lanzamiento.</translation>
    </message>
    <message>
        <source>It needs a start_time, and an end_time that is no earlier.</source>
        <translation>Necesita un start_time y un end_time que no sea anterior.</translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1, unidad %2</translation>
    </message>
    <message>
        <source>Transfers, queue %1</source>
        <translation>Transferencias, cola %1</translation>
    </message>
    <message>
        <source>This is not the profile.json of Intel&apos;s FPGA profiler: it lacks &quot;json_type&quot; or &quot;kernels&quot;.</source>
        <translation>Este no es el profile.json del perfilador de FPGA de Intel: le falta «json_type» o «kernels».</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Ocupación</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>MB/s</source>
        <translation>MB/s</translation>
    </message>
    <message>
        <source>Mean depth</source>
        <translation>Prof. media</translation>
    </message>
    <message>
        <source>The application ended while the recording was paused.</source>
        <translation>La aplicación terminó con la grabación en pausa.</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Lanzamiento %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Llamada %1</translation>
    </message>
    <message>
        <source>Device idle</source>
        <translation>Dispositivo inactivo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Memory commands</source>
        <translation>Comandos de memoria</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>Llamadas API</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Global / local size</source>
        <translation>Tamaño global / local</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Ancho de banda</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>a los %1</translation>
    </message>
    <message>
        <source>These are the slowest %1.</source>
        <translation>Se muestran los %1 más lentos.</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>Host y dispositivo</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ocupado</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Potential saving</source>
        <translation>Ahorro posible</translation>
    </message>
    <message>
        <source>FPGA source lines</source>
        <translation>Líneas de código FPGA</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>Tamaño global</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Median before</source>
        <translation>Mediana antes</translation>
    </message>
    <message>
        <source>Median after</source>
        <translation>Mediana después</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>Total antes</translation>
    </message>
    <message>
        <source>Total after</source>
        <translation>Total después</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>The profiler left no profile.json. The design must be built for a board with -Xsprofile; the emulator has no counters.</source>
        <translation>El perfilador no dejó ningún profile.json. El diseño debe compilarse para una placa con -Xsprofile; el emulador no tiene contadores.</translation>
    </message>
    <message>
        <source>Kernels take the largest share: %1 of %2.</source>
        <translation>Los kernels se llevan la mayor parte: %1 de %2.</translation>
    </message>
    <message>
        <source>Transfers take the largest share: %1 of %2.</source>
        <translation>Las transferencias se llevan la mayor parte: %1 de %2.</translation>
    </message>
    <message>
        <source>Builds take the largest share: %1 of %2.</source>
        <translation>Las compilaciones se llevan la mayor parte: %1 de %2.</translation>
    </message>
    <message>
        <source>The largest share goes into OpenCL calls while the device is idle: %1 of %2.</source>
        <translation>La mayor parte se va en llamadas a OpenCL con el dispositivo inactivo: %1 de %2.</translation>
    </message>
    <message>
        <source>The largest share goes into the host&apos;s own code: %1 of %2.</source>
        <translation>La mayor parte se va en el código propio del host: %1 de %2.</translation>
    </message>
    <message>
        <source>No kernel ran.</source>
        <translation>No se ejecutó ningún kernel.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transferencias</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Compilaciones</translation>
    </message>
    <message>
        <source>Other OpenCL calls</source>
        <translation>Otras llamadas a OpenCL</translation>
    </message>
    <message>
        <source>The host&apos;s own code</source>
        <translation>Código propio del host</translation>
    </message>
    <message>
        <source>The host ran its own code for %1 of it.</source>
        <translation>El host ejecutó su propio código el %1 de ese tiempo.</translation>
    </message>
    <message>
        <source>The host was in %1 for %2 of it.</source>
        <translation>El host estuvo en %1 el %2 de ese tiempo.</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilación</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>En el dispositivo</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Only before</source>
        <translation>Solo antes</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>Solo después</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>Sin diferencia clara</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>%1× más rápido</translation>
    </message>
    <message>
        <source>%1 times as slow</source>
        <translation>%1× más lento</translation>
    </message>
    <message>
        <source>%1, but too few launches to be sure</source>
        <translation>%1, pero con muy pocos lanzamientos para asegurarlo</translation>
    </message>
    <message>
        <source>This part is empty, or does not lie within %1 of %2 bytes and %3 of %4.</source>
        <translation>Esta parte está vacía, o no queda dentro de %1 (%2 bytes) y de %3 (%4 bytes).</translation>
    </message>
    <message>
        <source>A sub-buffer needs a parent: a plain buffer or shared virtual memory that is listed before it.</source>
        <translation>Un subbúfer necesita un padre: un búfer normal o memoria virtual compartida que figure antes en la lista.</translation>
    </message>
    <message>
        <source>There is none in this period.</source>
        <translation>No hay nada en este periodo.</translation>
    </message>
    <message>
        <source>This appears when an analysis has run.</source>
        <translation>Esto aparece tras ejecutar un análisis.</translation>
    </message>
    <message>
        <source>There is nothing to advise.</source>
        <translation>No hay nada que aconsejar.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Another analysis is still running.</source>
        <translation>Todavía hay otro análisis en curso.</translation>
    </message>
    <message>
        <source>Choose an earlier result, to compare the open one with it kernel by kernel.</source>
        <translation>Elija un resultado anterior para compararlo con el abierto, kernel por kernel.</translation>
    </message>
    <message>
        <source>The new trace lacks the contents too: the application ended before the launch did, or they could not be copied.</source>
        <translation>A la nueva traza también le falta el contenido: la aplicación terminó antes que el lanzamiento, o no se pudo copiar.</translation>
    </message>
    <message>
        <source>The application ran with your edit.</source>
        <translation>La aplicación se ejecutó con sus cambios.</translation>
    </message>
    <message>
        <source>%1 was not simulated. %2</source>
        <translation>%1 no se simuló. %2</translation>
    </message>
    <message>
        <source>%1: all work-groups (%2, of size %3).</source>
        <translation>%1: todos los work-groups (%2, de tamaño %3).</translation>
    </message>
    <message>
        <source>%1: only a sample of the work-groups (%2 of %3, of size %4), with the first and the last.</source>
        <translation>%1: solo una muestra de los work-groups (%2 de %3, de tamaño %4), con el primero y el último.</translation>
    </message>
    <message>
        <source>an asynchronous copy</source>
        <translation>una copia asíncrona</translation>
    </message>
    <message>
        <source>work-item %1</source>
        <translation>el work-item %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>la línea %1 de %2</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1 escribe en %2</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 lee %2</translation>
    </message>
    <message>
        <source>%1 writes through a pointer that is null, or far from any buffer</source>
        <translation>%1 escribe mediante un puntero nulo o alejado de todo búfer</translation>
    </message>
    <message>
        <source>%1 reads through a pointer that is null, or far from any buffer</source>
        <translation>%1 lee mediante un puntero nulo o alejado de todo búfer</translation>
    </message>
    <message>
        <source>%1 at subscript %2, in an array of %3</source>
        <translation>%1 con el índice %2, en un array de tamaño %3</translation>
    </message>
    <message>
        <source>%1 holds %2 %3s</source>
        <translation>%1 contiene %2 valores %3</translation>
    </message>
    <message>
        <source>%1 holds %2 of type %3</source>
        <translation>%1 contiene %2 de tipo %3</translation>
    </message>
    <message>
        <source>it comes from a function that returned none</source>
        <translation>procede de una función que no devolvió ningún valor</translation>
    </message>
    <message>
        <source>it comes from %1, read on %2</source>
        <translation>procede de %1, que se lee en %2</translation>
    </message>
    <message>
        <source>data race: %1 in %2, and %3 in %4, with no barrier that orders them</source>
        <translation>carrera de datos: %1 en %2, y %3 en %4, sin una barrera que los ordene</translation>
    </message>
    <message>
        <source>%1 waits at the barrier on %2, while %3 of the same group waits at the one on %4</source>
        <translation>%1 espera en la barrera de %2, mientras %3 del mismo grupo espera en la de %4</translation>
    </message>
    <message>
        <source>only %1 of a group&apos;s %2 work-items reach the barrier on %3; one of them is %4</source>
        <translation>la barrera de %3 solo la alcanzan %1 de los %2 work-items de un grupo; uno de ellos es %4</translation>
    </message>
    <message>
        <source>%1, which the buffer&apos;s flags forbid</source>
        <translation>%1, algo que los flags del búfer prohíben</translation>
    </message>
    <message>
        <source>%1 (times: %2)</source>
        <translation>%1 (veces: %2)</translation>
    </message>
    <message>
        <source>the value is read here</source>
        <translation>el valor se lee aquí</translation>
    </message>
    <message>
        <source>the other side is here</source>
        <translation>el otro extremo está aquí</translation>
    </message>
    <message>
        <source>The launch has no work-item %1. They go from %2 to %3.</source>
        <translation>El lanzamiento no tiene el work-item %1. Van de %2 a %3.</translation>
    </message>
    <message>
        <source>The check is incomplete.</source>
        <translation>La comprobación está incompleta.</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>No se encontró ningún fallo.</translation>
    </message>
    <message>
        <source>No kernel wrote it last. %1 was filled, or partly copied, after any that did.</source>
        <translation>La última escritura no fue de un kernel. %1 se rellenó, o se copió en parte, después de cualquiera que lo escribiera.</translation>
    </message>
    <message>
        <source>No work-item wrote it. It still has its initial value.</source>
        <translation>Ningún work-item lo escribió. Conserva su valor inicial.</translation>
    </message>
    <message>
        <source>The search ended at the first work-group that writes there, after %1 of %2.</source>
        <translation>La búsqueda terminó en el primer work-group que escribe ahí, tras %1 de %2.</translation>
    </message>
    <message>
        <source>The condition on line %1 cannot be evaluated: %2</source>
        <translation>No se puede evaluar la condición de la línea %1: %2</translation>
    </message>
    <message>
        <source>Work-item %1 has just written it, on line %2.</source>
        <translation>El work-item %1 acaba de escribirlo, en la línea %2.</translation>
    </message>
    <message>
        <source>Work-item %1 has finished.</source>
        <translation>El work-item %1 ha terminado.</translation>
    </message>
    <message>
        <source>Work-item %1 waits at the barrier on line %2.</source>
        <translation>El work-item %1 espera en la barrera de la línea %2.</translation>
    </message>
    <message>
        <source>Work-item %1 is at the breakpoint on line %2.</source>
        <translation>El work-item %1 está en el punto de interrupción de la línea %2.</translation>
    </message>
    <message>
        <source>Work-item %1 is before line %2.</source>
        <translation>El work-item %1 está antes de la línea %2.</translation>
    </message>
    <message>
        <source>%1 has ended. Work-groups simulated: %2 of %3.</source>
        <translation>%1 ha terminado. Work-groups simulados: %2 de %3.</translation>
    </message>
    <message>
        <source>Work-item %1 reached no breakpoint. One with a condition stops any work-item.</source>
        <translation>El work-item %1 no llegó a ningún punto de interrupción. Uno con condición detiene a cualquier work-item.</translation>
    </message>
    <message>
        <source>The debugger is not running.</source>
        <translation>El depurador no está en marcha.</translation>
    </message>
    <message>
        <source>The chosen device is a simulator too.</source>
        <translation>El dispositivo elegido también es un simulador.</translation>
    </message>
    <message>
        <source>%1 has no time on a real device. %2</source>
        <translation>%1 no tiene un tiempo medido en un dispositivo real. %2</translation>
    </message>
    <message>
        <source>The launch does not lead to line %1.</source>
        <translation>El lanzamiento no pasa por la línea %1.</translation>
    </message>
    <message>
        <source>A probe takes a number or a vector, and the expression is neither.</source>
        <translation>Una sonda admite un número o un vector, y la expresión no es ninguno de los dos.</translation>
    </message>
    <message>
        <source>%1: every work-item of %2 has a value.</source>
        <translation>%1: todos los work-items de %2 tienen un valor.</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 work-items of %4 have a value. The others show 0.</source>
        <translation>%1: %2 de los %3 work-items de %4 tienen un valor. Los demás muestran 0.</translation>
    </message>
    <message>
        <source>The expression has another type on each device.</source>
        <translation>La expresión tiene un tipo distinto en cada dispositivo.</translation>
    </message>
    <message>
        <source>Both devices have the same values.</source>
        <translation>Ambos dispositivos tienen los mismos valores.</translation>
    </message>
    <message>
        <source>The values are the same, but work-items come to the line more often on one device.</source>
        <translation>Los valores son iguales, pero los work-items pasan más veces por la línea en un dispositivo.</translation>
    </message>
    <message>
        <source>Work-items whose values differ: %1. The first is %2. Largest error: %3.</source>
        <translation>Work-items con valores distintos: %1. El primero es %2. Error máximo: %3.</translation>
    </message>
    <message>
        <source>Give an expression to probe, on one line.</source>
        <translation>Indique la expresión que desea sondear, en una sola línea.</translation>
    </message>
    <message>
        <source>The simulator cannot run this: %1</source>
        <translation>El simulador no puede ejecutar esto: %1</translation>
    </message>
    <message>
        <source>It needs the source, and this program is a binary.</source>
        <translation>Necesita el código fuente, y este programa es un binario.</translation>
    </message>
    <message>
        <source>The project does not launch the kernel &quot;%1&quot;.</source>
        <translation>El proyecto no lanza el kernel «%1».</translation>
    </message>
    <message>
        <source>This needs Oclgrind and cldeck&apos;s plugin for it. Install the packages oclgrind, liboclgrind-dev and llvm-14-dev, and build cldeck again.</source>
        <translation>Esto necesita Oclgrind y el complemento de cldeck para él. Instale los paquetes oclgrind, liboclgrind-dev y llvm-14-dev, y vuelva a compilar cldeck.</translation>
    </message>
    <message>
        <source>It has no pipes.</source>
        <translation>No admite pipes.</translation>
    </message>
    <message>
        <source>The steps before this launch failed.</source>
        <translation>Fallaron los pasos anteriores a este lanzamiento.</translation>
    </message>
    <message>
        <source>Oclgrind did not load cldeck&apos;s plugin.</source>
        <translation>Oclgrind no cargó el complemento de cldeck.</translation>
    </message>
    <message>
        <source>in another function</source>
        <translation>en otra función</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot; here.</source>
        <translation>Aquí no hay ninguna variable «%1».</translation>
    </message>
    <message>
        <source>out of bounds: %1</source>
        <translation>fuera de los límites: %1</translation>
    </message>
    <message>
        <source>A value of type %1 is not a number. Choose a part of it.</source>
        <translation>Un valor de tipo %1 no es un número. Elija una parte de él.</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied here.</source>
        <translation>El operador %1 no puede aplicarse aquí.</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>división por cero</translation>
    </message>
    <message>
        <source>The type %1 has no member &quot;%2&quot;.</source>
        <translation>El tipo %1 no tiene ningún miembro «%2».</translation>
    </message>
    <message>
        <source>A watch cannot call %1.</source>
        <translation>Una inspección no puede llamar a %1.</translation>
    </message>
    <message>
        <source>The space has more than %1 candidates.</source>
        <translation>El espacio tiene más de %1 candidatos.</translation>
    </message>
    <message>
        <source>The untuned run, which every candidate is to match, failed.</source>
        <translation>Falló la ejecución sin ajustar, con la que debe coincidir cada candidato.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empatado</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Cierre inesperado</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Each must match the untuned run, floats within %1.</source>
        <translation>Cada uno debe coincidir con la ejecución sin ajustar; los flotantes, con tolerancia de %1.</translation>
    </message>
    <message>
        <source>Tried: %1 of %2. Failed: %3.</source>
        <translation>Probados: %1 de %2. Fallidos: %3.</translation>
    </message>
    <message>
        <source>From an earlier search: %1.</source>
        <translation>De una búsqueda anterior: %1.</translation>
    </message>
    <message>
        <source>The time is up; tune again to go on.</source>
        <translation>Se acabó el tiempo; vuelva a ajustar para continuar.</translation>
    </message>
    <message>
        <source>Time left: about %1 s.</source>
        <translation>Tiempo restante: unos %1 s.</translation>
    </message>
    <message>
        <source>No candidate gave a correct result.</source>
        <translation>Ningún candidato dio un resultado correcto.</translation>
    </message>
    <message>
        <source>Best: %1, in %2.</source>
        <translation>Mejor: %1, en %2.</translation>
    </message>
    <message>
        <source>Best so far: %1, in %2.</source>
        <translation>Mejor hasta ahora: %1, en %2.</translation>
    </message>
    <message>
        <source>A fresh round confirms it: %1× as fast as the baseline.</source>
        <translation>Una nueva ronda lo confirma: %1× la velocidad de la línea base.</translation>
    </message>
    <message>
        <source>The name %1 must end in .json, .csv or .h.</source>
        <translation>El nombre %1 debe terminar en .json, .csv o .h.</translation>
    </message>
    <message>
        <source>Tunable matrix product</source>
        <translation>Producto de matrices ajustable</translation>
    </message>
    <message>
        <source>Five defines for the tuner to choose</source>
        <translation>Cinco definiciones que elige el autoajuste</translation>
    </message>
    <message>
        <source>Faulty: out of bounds</source>
        <translation>Con fallo: fuera de los límites</translation>
    </message>
    <message>
        <source>Check finds a write past the end</source>
        <translation>«Comprobar» detecta una escritura más allá del final</translation>
    </message>
    <message>
        <source>Faulty: data race</source>
        <translation>Con fallo: carrera de datos</translation>
    </message>
    <message>
        <source>Check finds a missing barrier</source>
        <translation>«Comprobar» detecta que falta una barrera</translation>
    </message>
    <message>
        <source>Faulty: divergent barrier</source>
        <translation>Con fallo: barrera divergente</translation>
    </message>
    <message>
        <source>Check finds work-items that leave too early</source>
        <translation>«Comprobar» detecta work-items que salen antes de tiempo</translation>
    </message>
    <message>
        <source>Only built-in types can be used here, and &quot;%1&quot; is none.</source>
        <translation>Aquí solo pueden usarse tipos integrados, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>Simulating %1. Work-groups so far: %2 of %3.</source>
        <translation>Simulando %1. Work-groups hasta ahora: %2 de %3.</translation>
    </message>
    <message>
        <source>%1 before line %2.</source>
        <translation>%1 antes de la línea %2.</translation>
    </message>
    <message>
        <source>Measuring the device&apos;s peaks, once…</source>
        <translation>Midiendo los picos del dispositivo, una sola vez…</translation>
    </message>
    <message>
        <source>Stale: the source has been edited since.</source>
        <translation>Desactualizado: el código fuente se editó después.</translation>
    </message>
    <message>
        <source>The counts are simulated.</source>
        <translation>Los recuentos son simulados.</translation>
    </message>
    <message>
        <source>A sweep needs a parameter, such as N, that the sizes depend on.</source>
        <translation>Un barrido necesita un parámetro, como N, del que dependan los tamaños.</translation>
    </message>
    <message>
        <source>Tune again to go on.</source>
        <translation>Vuelva a ajustar para continuar.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 responde.</translation>
    </message>
    <message>
        <source>See that the target&apos;s settings are right, and that you can log in there by hand.</source>
        <translation>Compruebe que la configuración del destino es correcta y que puede iniciar sesión allí a mano.</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>Parts done: %1 of %2.</source>
        <translation>Partes terminadas: %1 de %2.</translation>
    </message>
    <message>
        <source>The Slurm job %1 waits: %2.</source>
        <translation>El trabajo de Slurm %1 está en espera: %2.</translation>
    </message>
    <message>
        <source>It ended without a result. See its log in %1.</source>
        <translation>Terminó sin resultado. Consulte su registro en %1.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Terminado.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>The login node&apos;s processor is %1, and this kind&apos;s is %2. What is compiled there with -march=native may be slow here, or not start.</source>
        <translation>El procesador del nodo de acceso es %1, y el de esta clase de nodos, %2. Lo que se compile allí con -march=native puede ser lento aquí, o no arrancar.</translation>
    </message>
    <message>
        <source>None of these nodes is up.</source>
        <translation>Ninguno de estos nodos está en servicio.</translation>
    </message>
    <message>
        <source>Mismatches: %1, the first at %2.</source>
        <translation>Discrepancias: %1, la primera en %2.</translation>
    </message>
    <message>
        <source>Parts on this device: %1 of %2.</source>
        <translation>Partes en este dispositivo: %1 de %2.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. The next request connects again.</source>
        <translation>Se perdió la conexión con %1. La próxima solicitud volverá a conectar.</translation>
    </message>
    <message>
        <source>This works only on this computer, and not on a target.</source>
        <translation>Esto solo funciona en este equipo, no en un destino.</translation>
    </message>
    <message>
        <source>There is a target &quot;%1&quot; already.</source>
        <translation>Ya existe un destino «%1».</translation>
    </message>
    <message>
        <source>the nodes are busy</source>
        <translation>los nodos están ocupados</translation>
    </message>
    <message>
        <source>other jobs are ahead of it</source>
        <translation>hay otros trabajos por delante</translation>
    </message>
    <message>
        <source>its nodes are down or reserved</source>
        <translation>sus nodos están fuera de servicio o reservados</translation>
    </message>
    <message>
        <source>its partition is down</source>
        <translation>su partición está fuera de servicio</translation>
    </message>
    <message>
        <source>it is beyond a limit of the site: %1</source>
        <translation>supera un límite del centro: %1</translation>
    </message>
    <message>
        <source>it has not been scheduled yet</source>
        <translation>aún no se ha planificado</translation>
    </message>
    <message>
        <source>The Slurm job %1 has reached its time limit.</source>
        <translation>El trabajo de Slurm %1 ha alcanzado su límite de tiempo.</translation>
    </message>
    <message>
        <source>The Slurm job %1 was pre-empted.</source>
        <translation>El trabajo de Slurm %1 fue desalojado.</translation>
    </message>
    <message>
        <source>The node of the Slurm job %1 has failed.</source>
        <translation>El nodo del trabajo de Slurm %1 ha fallado.</translation>
    </message>
    <message>
        <source>The Slurm job %1 ran out of memory.</source>
        <translation>El trabajo de Slurm %1 se quedó sin memoria.</translation>
    </message>
    <message>
        <source>The Slurm job %1 was cancelled.</source>
        <translation>El trabajo de Slurm %1 fue cancelado.</translation>
    </message>
    <message>
        <source>Slurm gave no allocation: %1</source>
        <translation>Slurm no concedió ninguna asignación: %1</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;.</source>
        <translation>No existe el destino «%1».</translation>
    </message>
    <message>
        <source>Copying %1…</source>
        <translation>Copiando %1…</translation>
    </message>
    <message>
        <source>%1 is a machine of the kind %2, and this cldeck has no %3 for it. Build one there and name its folder in the target, or put one into %4.</source>
        <translation>%1 es una máquina de la clase %2, y este cldeck no tiene %3 para ella. Compile uno allí e indique su carpeta en el destino, o ponga uno en %4.</translation>
    </message>
    <message>
        <source>The C library of %1 is too old for cldeck&apos;s programs. Build them there, and name their folder in the target.</source>
        <translation>La biblioteca de C de %1 es demasiado antigua para los programas de cldeck. Compílelos allí e indique su carpeta en el destino.</translation>
    </message>
    <message>
        <source>cldeck&apos;s program is for another architecture than that of %1.</source>
        <translation>El programa de cldeck es para una arquitectura distinta de la de %1.</translation>
    </message>
    <message>
        <source>The allocation has been released.</source>
        <translation>Se ha liberado la asignación.</translation>
    </message>
    <message>
        <source>A command on %1 could not be started.</source>
        <translation>No se pudo iniciar un comando en %1.</translation>
    </message>
    <message>
        <source>The set-up lines failed on %1.</source>
        <translation>Las líneas de preparación fallaron en %1.</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown or has changed. Connect once with ssh, and see what it says.</source>
        <translation>La clave de host de %1 es desconocida o ha cambiado. Conéctese una vez con ssh y vea qué dice.</translation>
    </message>
    <message>
        <source>%1 refused the login.</source>
        <translation>%1 rechazó el inicio de sesión.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>No se puede contactar con %1.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Options for ssh</source>
        <translation>Opciones de ssh</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Número de serie</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>Número de GPU</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>Número de CPU</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Options for Slurm</source>
        <translation>Opciones de Slurm</translation>
    </message>
    <message>
        <source>Release when idle, in seconds</source>
        <translation>Liberar tras inactividad, en segundos</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>Líneas de preparación</translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation>Wrapper</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>Carpeta temporal</translation>
    </message>
    <message>
        <source>A target needs a name that is not &quot;local&quot; and has no slash.</source>
        <translation>Un destino necesita un nombre que no sea «local» ni contenga barras.</translation>
    </message>
    <message>
        <source>A target is a host, a Slurm cluster or a phone. Give one of them.</source>
        <translation>Un destino es un host, un clúster Slurm o un teléfono. Indique uno de ellos.</translation>
    </message>
    <message>
        <source>It must be one line.</source>
        <translation>Debe ocupar una sola línea.</translation>
    </message>
    <message>
        <source>The idle time must be a number of seconds.</source>
        <translation>El tiempo de inactividad debe ser un número de segundos.</translation>
    </message>
    <message>
        <source>Slurm on this machine</source>
        <translation>Slurm en esta máquina</translation>
    </message>
    <message>
        <source>Slurm on %1</source>
        <translation>Slurm en %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Conectado.</translation>
    </message>
    <message>
        <source>Not connected. Double-click it to connect.</source>
        <translation>Sin conexión. Haga doble clic para conectar.</translation>
    </message>
    <message>
        <source>Surveying %1, with one short job for each kind of node…</source>
        <translation>Explorando %1, con un trabajo corto por cada clase de nodo…</translation>
    </message>
    <message>
        <source>%1. Nodes: %2. Time limit: %3.</source>
        <translation>%1. Nodos: %2. Límite de tiempo: %3.</translation>
    </message>
    <message>
        <source>adb sees no device.</source>
        <translation>adb no ve ningún dispositivo.</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>Hilo %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 {call|calls}</source>
        <translation>
            <numerusform>%1 llamada</numerusform>
            <numerusform>%1 llamadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One source is built %1 {time|times} with the same options and devices, first at call %2.</source>
        <translation>
            <numerusform>Un mismo código se compila %1 vez con las mismas opciones y dispositivos, por primera vez en la llamada %2.</numerusform>
            <numerusform>Un mismo código se compila %1 veces con las mismas opciones y dispositivos, por primera vez en la llamada %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 large {transfer|transfers} between launches {takes|take} %2 and the kernels %3, but both run at once for only %4.</source>
        <translation>
            <numerusform>%1 transferencia grande entre lanzamientos tarda %2 y los kernels %3, pero solo se solapan durante %4.</numerusform>
            <numerusform>%1 transferencias grandes entre lanzamientos tardan %2 y los kernels %3, pero solo se solapan durante %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 large {read or write moves|reads and writes move} %2 in all.</source>
        <translation>
            <numerusform>%1 lectura o escritura grande mueve %2 en total.</numerusform>
            <numerusform>%1 lecturas y escrituras grandes mueven %2 en total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {event|events}</source>
        <translation>
            <numerusform>%1 evento</numerusform>
            <numerusform>%1 eventos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {rank|ranks}. Calls, problems and advice are in each rank&apos;s own trace.</source>
        <translation>
            <numerusform>%1 rank. Las llamadas, los problemas y los consejos están en la traza de cada rank.</numerusform>
            <numerusform>%1 ranks. Las llamadas, los problemas y los consejos están en la traza de cada rank.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {finding|findings}.</source>
        <translation>
            <numerusform>%1 hallazgo.</numerusform>
            <numerusform>%1 hallazgos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {candidate is|candidates are} too many to try, so the search is guided.</source>
        <translation>
            <numerusform>%1 candidato es demasiado para una prueba exhaustiva, así que la búsqueda es guiada.</numerusform>
            <numerusform>%1 candidatos son demasiados para una prueba exhaustiva, así que la búsqueda es guiada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {other ties|others tie} with it.</source>
        <translation>
            <numerusform>%1 candidato más empata con él.</numerusform>
            <numerusform>%1 candidatos más empatan con él.</numerusform>
        </translation>
    </message>
    <message>
        <source>It reaches %1 GFLOPS, %2 of the measured fp32 peak.</source>
        <translation>Alcanza %1 GFLOPS, el %2 del pico fp32 medido.</translation>
    </message>
    <message>
        <source>It reaches %1 GFLOPS. Measure the device&apos;s peaks to compare.</source>
        <translation>Alcanza %1 GFLOPS. Mida los picos del dispositivo para comparar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {launch|launches}</source>
        <translation>
            <numerusform>%1 lanzamiento</numerusform>
            <numerusform>%1 lanzamientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {problem was|problems were} found.</source>
        <translation>
            <numerusform>Se encontró %1 problema.</numerusform>
            <numerusform>Se encontraron %1 problemas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {match|matches}</source>
        <translation>
            <numerusform>%1 coincidencia</numerusform>
            <numerusform>%1 coincidencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The build failed with %1 {error|errors}</source>
        <translation>
            <numerusform>La compilación falló con %1 error</numerusform>
            <numerusform>La compilación falló con %1 errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {warning|warnings}</source>
        <translation>
            <numerusform>%1 advertencia</numerusform>
            <numerusform>%1 advertencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {candidate|candidates}</source>
        <translation>
            <numerusform>%1 candidato</numerusform>
            <numerusform>%1 candidatos</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL call was recorded.</source>
        <translation>No se grabó ninguna llamada a OpenCL.</translation>
    </message>
    <message>
        <source>Guards around a buffer</source>
        <translation>Guardas de un búfer</translation>
    </message>
    <message>
        <source>This command comes from a file, and was not recorded here: %1</source>
        <translation>Este comando procede de un archivo y no se grabó aquí: %1</translation>
    </message>
    <message>
        <source>The encoding %1 has no backslash, which a source needs.</source>
        <translation>La codificación %1 no tiene la barra invertida, que el código fuente necesita.</translation>
    </message>
    <message>
        <source>Line %1 holds a zero byte, so this is no text, or it is UTF-16 without a byte-order mark.</source>
        <translation>La línea %1 contiene un byte cero, así que esto no es texto, o es UTF-16 sin marca de orden de bytes.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so a backslash on line %2 may be half of a character. Name the encoding, such as CP932, GBK or BIG5, with --encoding or the project&apos;s &quot;encoding&quot;. UTF-8 leaves the bytes as they are.</source>
        <translation>La línea %1 no es UTF-8, así que una barra invertida de la línea %2 puede ser la mitad de un carácter. Indique la codificación, como CP932, GBK o BIG5, con --encoding o con &quot;encoding&quot; en el proyecto. UTF-8 deja los bytes como están.</translation>
    </message>
    <message>
        <source>%1 changed %2, which is CL_MEM_READ_ONLY. Another device may not let it.</source>
        <translation>%1 modificó %2, que es CL_MEM_READ_ONLY. Puede que otro dispositivo no lo permita.</translation>
    </message>
    <message>
        <source>The trace lacks what %1 held afterwards, so nothing is expected of it. A new recording has it.</source>
        <translation>A la traza le falta lo que %1 contenía después, así que no tiene resultado esperado. Una grabación nueva lo incluirá.</translation>
    </message>
    <message>
        <source>No change was recorded, so a kernel that does nothing would meet the expectations too.</source>
        <translation>No se grabó ningún cambio, así que un kernel que no haga nada también daría el resultado esperado.</translation>
    </message>
    <message>
        <source>Not verified: %1</source>
        <translation>Sin verificar: %1</translation>
    </message>
    <message>
        <source>some launches of %1 ran from a binary, without the edit.</source>
        <translation>algunos lanzamientos de %1 se ejecutaron desde un binario, sin los cambios.</translation>
    </message>
    <message>
        <source>The application&apos;s own options are not known. Extract the launch again.</source>
        <translation>No se conocen las opciones propias de la aplicación. Extraiga de nuevo el lanzamiento.</translation>
    </message>
    <message>
        <source>%1 is no source of the application&apos;s, so what it changes cannot be put back.</source>
        <translation>%1 no es código fuente de la aplicación, así que lo que cambia no se puede reintegrar.</translation>
    </message>
    <message>
        <source>the two runs made different launches.</source>
        <translation>las dos ejecuciones hicieron lanzamientos distintos.</translation>
    </message>
    <message>
        <source>a trace lacks the contents of memory for launch %1.</source>
        <translation>a una traza le falta el contenido de la memoria del lanzamiento %1.</translation>
    </message>
    <message>
        <source>The results differ. %1</source>
        <translation>Los resultados difieren. %1</translation>
    </message>
    <message numerus="yes">
        <source>The results are identical, over %1 {launch|launches}.</source>
        <translation>
            <numerusform>Los resultados son idénticos en %1 lanzamiento.</numerusform>
            <numerusform>Los resultados son idénticos en %1 lanzamientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The results are within the tolerance, over %1 {launch|launches}. Largest error: %2.</source>
        <translation>
            <numerusform>Los resultados están dentro de la tolerancia en %1 lanzamiento. Error máximo: %2.</numerusform>
            <numerusform>Los resultados están dentro de la tolerancia en %1 lanzamientos. Error máximo: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>After launch %1, of %2: %3</source>
        <translation>Tras el lanzamiento %1, de %2: %3</translation>
    </message>
    <message>
        <source>the results differ, but so does the data that the application gave the device.</source>
        <translation>los resultados difieren, pero también los datos que la aplicación dio al dispositivo.</translation>
    </message>
    <message>
        <source>the results of %1 differ from run to run, without any edit.</source>
        <translation>los resultados de %1 difieren de una ejecución a otra, aun sin editar nada.</translation>
    </message>
    <message>
        <source>comparing results takes two traces with the contents of memory.</source>
        <translation>para comparar resultados hacen falta dos trazas con el contenido de la memoria.</translation>
    </message>
    <message>
        <source>If this row names the columns, set the variable&apos;s &quot;header&quot; to true.</source>
        <translation>Si esta fila da nombre a las columnas, ponga &quot;header&quot; a true en la variable.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. If the rows above it are titles, put an empty row below them, or give the variable a count.</source>
        <translation>«%1» no es un número. Si las filas anteriores son títulos, ponga una fila vacía debajo de ellas o indique la cantidad de elementos de la variable.</translation>
    </message>
    <message>
        <source>This row or the shorter one above it could be the header. Put an empty row below a title, or give the variable a count.</source>
        <translation>La cabecera podría ser esta fila o la anterior, más corta. Ponga una fila vacía debajo del título o indique la cantidad de elementos de la variable.</translation>
    </message>
    <message>
        <source>This row could be data or the names of the columns. Set the variable&apos;s &quot;header&quot; to true or false, or give it a count.</source>
        <translation>Esta fila podría contener datos o los nombres de las columnas. Ponga &quot;header&quot; a true o false en la variable, o indique su cantidad de elementos.</translation>
    </message>
    <message>
        <source>The row is empty. Fill in its values or remove it, or give the variable a count.</source>
        <translation>La fila está vacía. Rellénela o elimínela, o indique la cantidad de elementos de la variable.</translation>
    </message>
    <message>
        <source>The first column has no name, and could be data or an index. Name or remove it, or give the variable a count.</source>
        <translation>La primera columna no tiene nombre, y podría contener datos o un índice. Dele un nombre o elimínela, o indique la cantidad de elementos de la variable.</translation>
    </message>
    <message>
        <source>JSON must be saved as UTF-8</source>
        <translation>JSON debe guardarse como UTF-8</translation>
    </message>
    <message>
        <source>Only a CSV file has a header.</source>
        <translation>Solo un archivo CSV tiene cabecera.</translation>
    </message>
    <message>
        <source>uninitialized values in unions</source>
        <translation>los valores sin inicializar en uniones</translation>
    </message>
    <message>
        <source>data races on an argument that is const and yet written</source>
        <translation>las carreras de datos en un argumento que es const y aun así se escribe</translation>
    </message>
    <message>
        <source>data races on program-scope variables, and the values that earlier launches leave in them</source>
        <translation>las carreras de datos en variables de ámbito de programa, y los valores que dejan en ellas los lanzamientos anteriores</translation>
    </message>
    <message>
        <source>whether each access to a buffer that arguments share stays within its own argument</source>
        <translation>si cada acceso a un búfer compartido por varios argumentos queda dentro de su propio argumento</translation>
    </message>
    <message>
        <source>In all iterations of its loop (%1).</source>
        <translation>En todas las iteraciones de su bucle (%1).</translation>
    </message>
    <message>
        <source>Only in the first iterations of its loop (%1 of %2).</source>
        <translation>Solo en las primeras iteraciones de su bucle (%1 de %2).</translation>
    </message>
    <message>
        <source>The next was not simulated. %1</source>
        <translation>La siguiente no se simuló. %1</translation>
    </message>
    <message>
        <source>Not covered: %1.</source>
        <translation>Sin cubrir: %1.</translation>
    </message>
    <message>
        <source>The driver did not report it.</source>
        <translation>El driver no lo comunicó.</translation>
    </message>
    <message>
        <source>A macro hides the kernel&apos;s definition.</source>
        <translation>Una macro oculta la definición del kernel.</translation>
    </message>
    <message>
        <source>The copy of the kernel that reports it has other limits.</source>
        <translation>La copia del kernel que lo comunica tiene otros límites.</translation>
    </message>
    <message>
        <source>%1 and %2 of the same group wait at the barrier on %3, but in different calls or iterations</source>
        <translation>%1 y %2 del mismo grupo esperan en la barrera de %3, pero en llamadas o iteraciones distintas</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>iteración %1</translation>
    </message>
    <message>
        <source>Nothing was found in the part that was checked. The rest is unchecked.</source>
        <translation>No se encontró nada en la parte comprobada. El resto queda sin comprobar.</translation>
    </message>
    <message>
        <source>No fault was found in %1. The other kernels are unchecked.</source>
        <translation>No se encontró ningún fallo en %1. Los demás kernels quedan sin comprobar.</translation>
    </message>
    <message>
        <source>what the option %1 changes, since the simulator does not take it</source>
        <translation>lo que cambia la opción %1, ya que el simulador no la admite</translation>
    </message>
    <message>
        <source>code that the device&apos;s macros select in a file that a macro includes</source>
        <translation>el código que las macros del dispositivo seleccionan en un archivo incluido mediante una macro</translation>
    </message>
    <message>
        <source>the code that the device&apos;s macros select (%1), for which the simulator&apos;s own stand in (%2)</source>
        <translation>el código que seleccionan las macros del dispositivo (%1), sustituidas por las del simulador (%2)</translation>
    </message>
    <message>
        <source>It is %1, and the simulator makes uneven work-groups only for OpenCL C 2.0.</source>
        <translation>Es %1, y el simulador solo crea work-groups no uniformes para OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>the local size that the driver chooses (%1)</source>
        <translation>el tamaño local que elige el driver (%1)</translation>
    </message>
    <message>
        <source>The project has changed. Check it again.</source>
        <translation>El proyecto ha cambiado. Compruébelo de nuevo.</translation>
    </message>
    <message>
        <source>The project or its source has changed since the search, so this candidate is not verified for it. Tune again.</source>
        <translation>El proyecto o su código fuente ha cambiado desde la búsqueda, así que este candidato no está verificado para él. Ajuste de nuevo.</translation>
    </message>
    <message>
        <source>The winner would be verified with other parameters, options or tolerances than the project has. Put those into the project first.</source>
        <translation>El ganador se verificaría con parámetros, opciones o tolerancias distintos de los del proyecto. Póngalos antes en el proyecto.</translation>
    </message>
    <message>
        <source>The winner changes a size, a parameter or the source, which all configurations share, and it is verified for %1 alone.</source>
        <translation>El ganador cambia un tamaño, un parámetro o el código fuente, que todas las configuraciones comparten, y solo está verificado para %1.</translation>
    </message>
    <message>
        <source>The source defines %1 with parameters, so it cannot be tuned.</source>
        <translation>El código fuente define %1 con parámetros, así que no se puede ajustar.</translation>
    </message>
    <message>
        <source>Neither the program nor the project uses the name %1.</source>
        <translation>Ni el programa ni el proyecto usan el nombre %1.</translation>
    </message>
    <message>
        <source>On other data: %1</source>
        <translation>Con otros datos: %1</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Each must meet the expectations, and otherwise match the reference run, floats within %1.</source>
        <translation>Cada uno debe dar los resultados esperados y, en lo demás, coincidir con la ejecución de referencia; los flotantes, con tolerancia de %1.</translation>
    </message>
    <message>
        <source>It is verified on other data too.</source>
        <translation>También se verifica con otros datos.</translation>
    </message>
    <message>
        <source>Scratch variables are not verified: %1.</source>
        <translation>Las variables auxiliares no se verifican: %1.</translation>
    </message>
    <message>
        <source>The results are not saved for a later search.</source>
        <translation>Los resultados no se guardan para una búsqueda posterior.</translation>
    </message>
    <message>
        <source>No candidate could be verified.</source>
        <translation>No se pudo verificar ningún candidato.</translation>
    </message>
    <message>
        <source>Nothing that is verified beats the project as it is.</source>
        <translation>Ningún candidato verificado supera al proyecto tal como está.</translation>
    </message>
    <message>
        <source>%1 has another size than in the reference run, so the two cannot be compared.</source>
        <translation>%1 tiene otro tamaño que en la ejecución de referencia, así que no se pueden comparar.</translation>
    </message>
    <message>
        <source>Not verified: the launches change too little to compare. Give them other inputs.</source>
        <translation>Sin verificar: los lanzamientos cambian demasiado poco para comparar. Deles otras entradas.</translation>
    </message>
    <message>
        <source>%1 has been edited since it was exported.</source>
        <translation>%1 se ha editado desde que se exportó.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs.</source>
        <translation>%1 es una de las entradas.</translation>
    </message>
    <message>
        <source>%1 is a trace.</source>
        <translation>%1 es una traza.</translation>
    </message>
    <message>
        <source>%1 is a project.</source>
        <translation>%1 es un proyecto.</translation>
    </message>
    <message>
        <source>%1 is a source file.</source>
        <translation>%1 es un archivo de código fuente.</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>La carpeta %1 no está vacía.</translation>
    </message>
    <message>
        <source>%1 is not from an earlier export.</source>
        <translation>%1 no procede de una exportación anterior.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; wrote before the start of its argument &quot;%2&quot;: to element %3 of the variable &quot;%4&quot;.</source>
        <translation>El kernel «%1» escribió antes del inicio de su argumento «%2»: en el elemento %3 de la variable «%4».</translation>
    </message>
    <message>
        <source>no gain: the result is wrong</source>
        <translation>sin ganancia: el resultado es incorrecto</translation>
    </message>
    <message>
        <source>result not verified, %1× the time</source>
        <translation>resultado sin verificar, con %1× el tiempo</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>infinito</translation>
    </message>
    <message>
        <source>the rounding that suits their type and magnitude</source>
        <translation>redondeo acorde con su tipo y magnitud</translation>
    </message>
    <message>
        <source>%1 is not verified: it met its expectation before the run too.</source>
        <translation>%1 queda sin verificar: ya coincidía con el resultado esperado antes de la ejecución.</translation>
    </message>
    <message>
        <source>If you trust %1, say so with --trust or in the window.</source>
        <translation>Si confía en %1, indíquelo con --trust o en la ventana.</translation>
    </message>
    <message>
        <source>These compiler options are not known to be harmless, and could run code or write files: %1</source>
        <translation>No consta que estas opciones del compilador sean inofensivas, y podrían ejecutar código o escribir archivos: %1</translation>
    </message>
    <message>
        <source>%1 is a device&apos;s binary, and loading it can run its code.</source>
        <translation>%1 es un binario de dispositivo, y cargarlo puede ejecutar su código.</translation>
    </message>
    <message>
        <source>This file is not UTF-8.</source>
        <translation>Este archivo no es UTF-8.</translation>
    </message>
    <message>
        <source>Select the file&apos;s encoding to edit it.</source>
        <translation>Elija la codificación del archivo para editarlo.</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Reemplazar archivo</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>¿Desea reemplazarlo?</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>For floats, such as %1. Without one, it follows their type and magnitude.</source>
        <translation>Para flotantes, por ejemplo %1. Si no se indica, depende de su tipo y magnitud.</translation>
    </message>
    <message>
        <source>This driver loads a program to give its code, which could run a part of this one.</source>
        <translation>Este driver carga el programa para dar su código, lo que podría ejecutar una parte de él.</translation>
    </message>
    <message>
        <source>launch %1 may write through pointers in memory, which a trace does not follow.</source>
        <translation>el lanzamiento %1 puede escribir a través de punteros guardados en memoria, que una traza no sigue.</translation>
    </message>
    <message>
        <source>Its input comes from a launch with a fault.</source>
        <translation>Su entrada procede de un lanzamiento con un fallo.</translation>
    </message>
    <message>
        <source>Give it an expectation, or name it in the tuning space as a scratch variable.</source>
        <translation>Asígnele un resultado esperado o indíquela como variable auxiliar en el espacio de autoajuste.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot; here.</source>
        <translation>En esta máquina no hay ningún dispositivo «%1».</translation>
    </message>
    <message>
        <source>Out-of-bounds and missing writes were not looked for: %1</source>
        <translation>No se buscaron escrituras fuera de los límites ni escrituras omitidas: %1</translation>
    </message>
    <message>
        <source>Unlike the original, the edit goes out of bounds when it runs alone. %1</source>
        <translation>A diferencia del original, el código editado se sale de los límites al ejecutarse por separado. %1</translation>
    </message>
    <message>
        <source>the edit leaves a part of %1 unwritten, which held the answer by chance.</source>
        <translation>el código editado no escribe una parte de %1, que contenía la respuesta por casualidad.</translation>
    </message>
    <message>
        <source>%1 holds the same elements in another order, as atomic operations may leave them.</source>
        <translation>%1 contiene los mismos elementos en otro orden, como puede ocurrir con las operaciones atómicas.</translation>
    </message>
    <message>
        <source>With other contents in %1: %2 Give it contents that vary, or name it in the tuning space as a scratch variable.</source>
        <translation>Con otro contenido en %1: %2 Asígnele un contenido variado o indíquela como variable auxiliar en el espacio de autoajuste.</translation>
    </message>
    <message>
        <source>Rounding may explain that much. Give a tolerance with abs.</source>
        <translation>El redondeo puede explicar esa diferencia. Indique una tolerancia con abs.</translation>
    </message>
    <message>
        <source>cldeck met an internal error: %1</source>
        <translation>Error interno de cldeck: %1</translation>
    </message>
    <message>
        <source>%1 printed more than %2.</source>
        <translation>%1 imprimió más de %2.</translation>
    </message>
    <message>
        <source>Running on %1…</source>
        <translation>Ejecutando en %1…</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation>Host a dispositivo</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation>Dispositivo a host</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translation>Host a dispositivo, memoria fijada</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translation>Dispositivo a host, memoria fijada</translation>
    </message>
    <message>
        <source>The results diverge at step %1: %2.</source>
        <translation>Los resultados divergen en el paso %1: %2.</translation>
    </message>
    <message>
        <source>The results diverge at step %1, in iteration %3 of its loop: %2.</source>
        <translation>Los resultados divergen en el paso %1, en la iteración %3 de su bucle: %2.</translation>
    </message>
    <message>
        <source>Analysing call %1 of %2…</source>
        <translation>Analizando la llamada %1 de %2…</translation>
    </message>
    <message>
        <source>Reading the trace. Calls so far: %1.</source>
        <translation>Leyendo la traza. Llamadas hasta ahora: %1.</translation>
    </message>
    <message>
        <source>Timing %1 = %2 on %3…</source>
        <translation>Midiendo %1 = %2 en %3…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Linking…</source>
        <translation>Enlazando…</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>Extrayendo…</translation>
    </message>
    <message>
        <source>The trace lacks the contents of memory for this.</source>
        <translation>A la traza le falta el contenido de la memoria para esto.</translation>
    </message>
    <message>
        <source>Peaks measured: %1 of %2.</source>
        <translation>Picos medidos: %1 de %2.</translation>
    </message>
    <message>
        <source>The build failed on %1.</source>
        <translation>La compilación falló en %1.</translation>
    </message>
    <message>
        <source>Timing…</source>
        <translation>Midiendo tiempos…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulando…</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>Recording it again runs: %1</source>
        <translation>Al grabar de nuevo se ejecuta: %1</translation>
    </message>
    <message>
        <source>Faulty: uninitialized value</source>
        <translation>Con fallo: valor sin inicializar</translation>
    </message>
    <message>
        <source>There is no report yet. Build, run or analyse something first.</source>
        <translation>Aún no hay ningún informe. Compile, ejecute o analice algo primero.</translation>
    </message>
    <message>
        <source>Profiling…</source>
        <translation>Perfilando…</translation>
    </message>
    <message>
        <source>Waiting for a device…</source>
        <translation>Esperando un dispositivo…</translation>
    </message>
    <message>
        <source>%1 holds no kernel, neither as code nor in a string.</source>
        <translation>%1 no contiene ningún kernel, ni como código ni dentro de una cadena.</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s strings with kernels, by --string or by &quot;strings&quot; in a project:</source>
        <translation>Elija una de las cadenas con kernels del archivo, con --string o con &quot;strings&quot; en un proyecto:</translation>
    </message>
    <message>
        <source>%1, at line %2: %3</source>
        <translation>%1, en la línea %2: %3</translation>
    </message>
    <message>
        <source>%1: This change cannot be written into the string. Make it by hand: %2</source>
        <translation>%1: Este cambio no se puede escribir en la cadena. Hágalo a mano: %2</translation>
    </message>
    <message>
        <source>No platform was found in this text. Use the output of clinfo.</source>
        <translation>No se encontró ninguna plataforma en este texto. Use la salida de clinfo.</translation>
    </message>
    <message>
        <source>%1 bits (%2)</source>
        <translation>%1 bits (%2)</translation>
    </message>
    <message>
        <source>There is no name here that this program declares.</source>
        <translation>Aquí no hay ningún nombre declarado por este programa.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is in use there already.</source>
        <translation>El nombre «%1» ya se usa en ese ámbito.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is also used where it cannot be edited safely, so nothing was renamed.</source>
        <translation>«%1» también se usa donde no se puede editar con seguridad, así que no se renombró nada.</translation>
    </message>
    <message>
        <source>Only OpenCL C is formatted, and this file has it inside strings.</source>
        <translation>Solo se da formato a OpenCL C, y en este archivo está dentro de cadenas.</translation>
    </message>
    <message>
        <source>%1: This format is only read. Use one of %2.</source>
        <translation>%1: Este formato solo se puede leer. Use uno de estos: %2.</translation>
    </message>
    <message>
        <source>This is not a valid %1 file: %2.</source>
        <translation>No es un archivo %1 válido: %2.</translation>
    </message>
    <message>
        <source>it holds no array</source>
        <translation>no contiene ningún array</translation>
    </message>
    <message>
        <source>Name one of the file&apos;s arrays, with &quot;array&quot; or as in &quot;x.npz, NAME&quot;: %1</source>
        <translation>Indique uno de los arrays del archivo, con &quot;array&quot; o en la forma «x.npz, NOMBRE»: %1</translation>
    </message>
    <message>
        <source>its header cannot be read</source>
        <translation>no se puede leer su cabecera</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>su suma de comprobación es incorrecta</translation>
    </message>
    <message>
        <source>its size is not that of its header</source>
        <translation>su tamaño no es el que indica su cabecera</translation>
    </message>
    <message>
        <source>Only an .npz file has named arrays.</source>
        <translation>Solo un archivo .npz tiene arrays con nombre.</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>no se pueden decodificar sus píxeles</translation>
    </message>
    <message>
        <source>The file has several pages. Save the one that is meant, or all as an .npy file.</source>
        <translation>El archivo tiene varias páginas. Guarde solo la que necesita, o todas en un archivo .npy.</translation>
    </message>
    <message>
        <source>Every launch is switched off.</source>
        <translation>Todos los lanzamientos están desactivados.</translation>
    </message>
    <message>
        <source>Same results as run %1.</source>
        <translation>Mismos resultados que en la ejecución %1.</translation>
    </message>
    <message>
        <source>The launch changed nothing.</source>
        <translation>El lanzamiento no cambió nada.</translation>
    </message>
    <message>
        <source>Its arguments are guessed, and the kernel may have returned early. Check its sizes, flags and inputs.</source>
        <translation>Sus argumentos son deducidos, y puede que el kernel haya salido antes de tiempo. Revise sus tamaños, flags y entradas.</translation>
    </message>
    <message>
        <source>NaN or infinite values in %1: %2 (before the run: %3).</source>
        <translation>Valores NaN o infinitos en %1: %2 (antes de la ejecución: %3).</translation>
    </message>
    <message>
        <source>Guessed inputs may be outside what the kernel takes. Load real data, or set the arguments.</source>
        <translation>Puede que las entradas deducidas estén fuera de lo que admite el kernel. Cargue datos reales o defina los argumentos.</translation>
    </message>
    <message>
        <source>&quot;Who Wrote This?&quot; in the Data panel stops at the line that made one.</source>
        <translation>«¿Quién escribió esto?», en el panel Datos, se detiene en la línea que produjo uno de ellos.</translation>
    </message>
    <message>
        <source>%1 takes only %2.</source>
        <translation>%1 solo tarda %2.</translation>
    </message>
    <message>
        <source>Much of that is the cost of any launch. Use a larger size before you compare times.</source>
        <translation>Buena parte es el coste fijo de cualquier lanzamiento. Use un tamaño mayor antes de comparar tiempos.</translation>
    </message>
    <message>
        <source>The time of %1 is uncertain: between %2 and %3.</source>
        <translation>El tiempo de %1 es impreciso: entre %2 y %3.</translation>
    </message>
    <message>
        <source>Close other work on the device, or set more repeats in the settings.</source>
        <translation>Cierre otras tareas que usen el dispositivo o aumente las repeticiones en las preferencias.</translation>
    </message>
    <message>
        <source>other sizes, %1× the time</source>
        <translation>otros tamaños, con %1× el tiempo</translation>
    </message>
    <message>
        <source>This file defines names that are missing. List it before the source, in the project&apos;s sources.</source>
        <translation>Este archivo define nombres que faltan. Póngalo antes del archivo que los usa, en las fuentes del proyecto.</translation>
    </message>
    <message>
        <source>%1 has no build of any kernel of this source.</source>
        <translation>%1 no contiene la compilación de ningún kernel de este código fuente.</translation>
    </message>
    <message>
        <source>Take Build Options from a Trace…</source>
        <translation>Tomar las opciones de compilación de una traza…</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>Leyendo la traza…</translation>
    </message>
    <message>
        <source>The application built these kernels without any option.</source>
        <translation>La aplicación compiló estos kernels sin ninguna opción.</translation>
    </message>
    <message>
        <source>&quot;Check for Faults&quot; finds the line.</source>
        <translation>«Comprobar si hay fallos» localiza la línea.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message numerus="yes">
        <source>Pipeline of %1 {step|steps}</source>
        <translation>
            <numerusform>Pipeline de %1 paso</numerusform>
            <numerusform>Pipeline de %1 pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>No target is a Slurm cluster. Add one under Devices ▸ Targets.</source>
        <translation>Ningún destino es un clúster Slurm. Añada uno en Dispositivos ▸ Destinos.</translation>
    </message>
    <message>
        <source>This source uses names that are defined in these files: %1</source>
        <translation>Este código fuente usa nombres definidos en otros archivos: %1</translation>
    </message>
    <message>
        <source>%1 is not a Slurm cluster.</source>
        <translation>%1 no es un clúster Slurm.</translation>
    </message>
    <message>
        <source>%1 is not an object file. Compile its source to SPIR first.</source>
        <translation>%1 no es un archivo objeto. Compile antes su código fuente a SPIR.</translation>
    </message>
    <message>
        <source>Supported since</source>
        <translation>Compatible desde</translation>
    </message>
    <message>
        <source>uninitialized</source>
        <translation>sin inicializar</translation>
    </message>
    <message>
        <source>%1 branches on an uninitialized value</source>
        <translation>%1 se bifurca según un valor sin inicializar</translation>
    </message>
    <message>
        <source>%1 takes an address from an uninitialized value</source>
        <translation>%1 calcula una dirección a partir de un valor sin inicializar</translation>
    </message>
    <message>
        <source>%1 writes an uninitialized value</source>
        <translation>%1 escribe un valor sin inicializar</translation>
    </message>
    <message>
        <source>%1 is not a source of this program.</source>
        <translation>%1 no es un archivo fuente de este programa.</translation>
    </message>
    <message>
        <source>Offset in the parent&apos;s elements</source>
        <translation>Offset en elementos del padre</translation>
    </message>
    <message>
        <source>Capacity in packets</source>
        <translation>Capacidad en paquetes</translation>
    </message>
    <message>
        <source>Folder of cldeck on the target</source>
        <translation>Carpeta de cldeck en el destino</translation>
    </message>
    <message>
        <source>different inputs</source>
        <translation>entradas distintas</translation>
    </message>
    <message>
        <source>Run %1 had different inputs or sizes.</source>
        <translation>La ejecución %1 tenía otras entradas u otros tamaños.</translation>
    </message>
    <message>
        <source>Results differ from run %1.</source>
        <translation>Los resultados difieren de los de la ejecución %1.</translation>
    </message>
    <message>
        <source>Timing and origin</source>
        <translation>Tiempos y origen</translation>
    </message>
    <message>
        <source>Completion observed at</source>
        <translation>Fin observado a los</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a valid object.</source>
        <translation>%1 es %2, que no es un objeto válido.</translation>
    </message>
    <message>
        <source>%1 was created with %2.</source>
        <translation>%1 se creó con %2.</translation>
    </message>
    <message>
        <source>%1, created at call %2, is never released. References left: %3</source>
        <translation>%1, creado en la llamada %2, nunca se libera. Referencias restantes: %3</translation>
    </message>
    <message>
        <source>Created by</source>
        <translation>Creado por</translation>
    </message>
    <message>
        <source>No completion observed</source>
        <translation>Sin fin observado</translation>
    </message>
    <message>
        <source>Maximum depth</source>
        <translation>Prof. máxima</translation>
    </message>
    <message>
        <source>A device&apos;s timestamps are invalid, so each of its commands is shown until its completion was observed.</source>
        <translation>Las marcas de tiempo de un dispositivo no son válidas, así que cada uno de sus comandos se muestra hasta el momento en que se observó su fin.</translation>
    </message>
    <message>
        <source>Transfers overlapping kernels</source>
        <translation>Transferencias solapadas con kernels</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Recomendación</translation>
    </message>
    <message>
        <source>The top kernel is %1, with %2.</source>
        <translation>El kernel que más tiempo consume es %1, con %2.</translation>
    </message>
    <message>
        <source>The remaining candidates are unlikely to be faster.</source>
        <translation>Es poco probable que los candidatos restantes sean más rápidos.</translation>
    </message>
    <message>
        <source>Check finds a sum that is never initialized</source>
        <translation>«Comprobar» detecta una suma que nunca se inicializa</translation>
    </message>
    <message>
        <source>At call %1: %2 allocated, %3 host to device, %4 device to host</source>
        <translation>En la llamada %1: %2 reservados, %3 de host a dispositivo, %4 de dispositivo a host</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>nothing was edited</source>
        <translation>no se editó nada</translation>
    </message>
    <message>
        <source>not confirmed, %1× the time</source>
        <translation>sin confirmar, %1× el tiempo</translation>
    </message>
    <message>
        <source>The macro %1 uses &quot;%2&quot;, so nothing was renamed.</source>
        <translation>La macro %1 usa «%2», así que no se renombró nada.</translation>
    </message>
    <message>
        <source>The new name would cause an error, so nothing was renamed: %1</source>
        <translation>El nuevo nombre causaría un error, así que no se renombró nada: %1</translation>
    </message>
    <message>
        <source>The picture is neither grey nor RGB, and converting it would lose precision. Save it without compression, or as an .npy file.</source>
        <translation>La imagen no es gris ni RGB, y al convertirla se perdería precisión. Guárdela sin compresión o como archivo .npy.</translation>
    </message>
    <message>
        <source>The host program adds to this string or changes it, so it may build another text. To get that text, record the program and extract the launch.</source>
        <translation>El programa host amplía o cambia esta cadena, así que puede compilar otro texto. Para obtenerlo, grabe el programa y extraiga el lanzamiento.</translation>
    </message>
    <message>
        <source>Both were timed again, interleaved.</source>
        <translation>Ambas se midieron de nuevo, intercaladas.</translation>
    </message>
    <message>
        <source>The loader is %1.</source>
        <translation>El cargador es %1.</translation>
    </message>
    <message>
        <source>The tuned defines give the kernels&apos; types more than %1 forms.</source>
        <translation>Las macros que se ajustan dan más de %1 formas a los tipos de los kernels.</translation>
    </message>
    <message>
        <source>The job has no types for this device and these defines. Name a folder with cldeck-lsp in the target.</source>
        <translation>El trabajo no tiene tipos para este dispositivo y estas macros. Indique en el destino una carpeta con cldeck-lsp.</translation>
    </message>
    <message>
        <source>%1 has Slurm %2, and working on a node takes 22.05 or later. Batch jobs work.</source>
        <translation>%1 tiene Slurm %2, y para trabajar en un nodo hace falta 22.05 o posterior. Los trabajos por lotes funcionan.</translation>
    </message>
    <message>
        <source>With OpenSSH %1, cldeck cannot ask for a password or a code. Use a key that needs none or is in an agent, or OpenSSH 8.4 or later.</source>
        <translation>Con OpenSSH %1, cldeck no puede pedir una contraseña ni un código. Use una clave que no los necesite o que esté en un agente, u OpenSSH 8.4 o posterior.</translation>
    </message>
    <message>
        <source>Problems that such calls could explain are not looked for: missing dependencies, unset arguments, uninitialized memory and accepted uses after a release.</source>
        <translation>No se buscan los problemas que esas llamadas podrían explicar: dependencias ausentes, argumentos sin asignar, memoria sin inicializar y usos aceptados tras una liberación.</translation>
    </message>
    <message>
        <source>Call %1 runs a command buffer, whose launches cannot be extracted.</source>
        <translation>La llamada %1 ejecuta un búfer de comandos, cuyos lanzamientos no se pueden extraer.</translation>
    </message>
    <message>
        <source>It is an object that no recorded function has made, or that has been released.</source>
        <translation>Es un objeto que no creó ninguna función grabada, o que ya se liberó.</translation>
    </message>
    <message>
        <source>what command buffers and unrecorded extensions write is not compared.</source>
        <translation>no se compara lo que escriben los búferes de comandos y las extensiones no grabadas.</translation>
    </message>
    <message>
        <source>Argument %1 of %2 is given %3 bytes, but its type %4 has %5.</source>
        <translation>El argumento %1 de %2 recibe %3 bytes, pero su tipo %4 tiene %5.</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3, but that memory is %4.</source>
        <translation>%1 lee %2 como su argumento %3, pero esa memoria es %4.</translation>
    </message>
    <message>
        <source>%1 writes %2 as its argument %3, but that memory is %4.</source>
        <translation>%1 escribe en %2 como su argumento %3, pero esa memoria es %4.</translation>
    </message>
    <message>
        <source>%1 gets %2 both as %3, to read, and as %4, to write. OpenCL leaves the result undefined.</source>
        <translation>%1 recibe %2 a la vez como %3, para leer, y como %4, para escribir. OpenCL deja el resultado sin definir.</translation>
    </message>
    <message>
        <source>Thread %1 set argument %2 of %3 at call %4, and thread %5 replaced it before the launch. Unless that is meant, give each thread a kernel of its own.</source>
        <translation>El hilo %1 asignó el argumento %2 de %3 en la llamada %4, y el hilo %5 lo reemplazó antes del lanzamiento. Si no es a propósito, dé a cada hilo su propio kernel.</translation>
    </message>
    <message>
        <source>%1 is a user event, which has no times.</source>
        <translation>%1 es un evento de usuario, que no tiene tiempos.</translation>
    </message>
    <message>
        <source>%1 was created without %2.</source>
        <translation>%1 se creó sin %2.</translation>
    </message>
    <message>
        <source>The command of call %1 had not ended. Wait for %2 first.</source>
        <translation>El comando de la llamada %1 no había terminado. Espere primero a %2.</translation>
    </message>
    <message>
        <source>param_value_size is %1, and %2 takes %3 bytes.</source>
        <translation>param_value_size es %1, y %2 necesita %3 bytes.</translation>
    </message>
    <message>
        <source>The program was not built from source with -cl-kernel-arg-info.</source>
        <translation>El programa no se compiló desde el código fuente con -cl-kernel-arg-info.</translation>
    </message>
    <message>
        <source>The query was for %1.</source>
        <translation>La consulta era de %1.</translation>
    </message>
    <message>
        <source>Problems and advice that need a kernel&apos;s source were not looked for: %1</source>
        <translation>No se buscaron los problemas ni los consejos que requieren el código de un kernel: %1</translation>
    </message>
    <message>
        <source>The host memory of %1 (call %2) changed before the program had waited for that write. Wait first, or pass CL_TRUE.</source>
        <translation>La memoria del host de %1 (llamada %2) cambió antes de que el programa esperara a esa escritura. Espere primero, o pase CL_TRUE.</translation>
    </message>
    <message>
        <source>%1 reads a part of %2 that nothing has written.</source>
        <translation>%1 lee una parte de %2 en la que nada se ha escrito.</translation>
    </message>
    <message>
        <source>Semaphores</source>
        <translation>Semáforos</translation>
    </message>
    <message>
        <source>Wrong argument size</source>
        <translation>Tamaño de argumento incorrecto</translation>
    </message>
    <message>
        <source>Wrong buffer size</source>
        <translation>Tamaño de búfer incorrecto</translation>
    </message>
    <message>
        <source>Uninitialized memory</source>
        <translation>Memoria sin inicializar</translation>
    </message>
    <message>
        <source>Image read and written</source>
        <translation>Imagen leída y escrita</translation>
    </message>
    <message>
        <source>Conflicting memory flags</source>
        <translation>Indicadores de memoria contradictorios</translation>
    </message>
    <message>
        <source>Host memory changed</source>
        <translation>Memoria del host modificada</translation>
    </message>
    <message>
        <source>Replaced argument</source>
        <translation>Argumento reemplazado</translation>
    </message>
    <message>
        <source>%1 takes %2 as %3, whose type %4 has %5 bytes. The buffer&apos;s %6 bytes are no multiple of that.</source>
        <translation>%1 toma %2 como %3, cuyo tipo %4 tiene %5 bytes. Los %6 bytes del búfer no son múltiplo de ese tamaño.</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3, but nothing has written that memory.</source>
        <translation>%1 lee %2 como su argumento %3, pero nada se ha escrito en esa memoria.</translation>
    </message>
    <message>
        <source>%1 reads %2 as its argument %3 beyond the first %4 bytes, but nothing has written the rest.</source>
        <translation>%1 lee %2 como su argumento %3 más allá de los primeros %4 bytes, pero nada se ha escrito en el resto.</translation>
    </message>
    <message>
        <source>Fetching binaries takes long</source>
        <translation>Obtener los binarios tarda mucho</translation>
    </message>
    <message>
        <source>Queries for the binaries of programs, or for their sizes, take %1 in all.</source>
        <translation>Las consultas de los binarios de los programas, o de sus tamaños, tardan %1 en total.</translation>
    </message>
    <message>
        <source>A driver may compile every kernel for such a query. Fetch a binary only to fill a cache, and leave unused kernels out of its program.</source>
        <translation>Un driver puede compilar todos los kernels para esa consulta. Obtenga un binario solo para llenar una caché, y deje fuera del programa los kernels que no use.</translation>
    </message>
    <message>
        <source>Blocking transfers whose next command waits for them anyway: %1.</source>
        <translation>Transferencias bloqueantes a las que el comando siguiente espera de todos modos: %1.</translation>
    </message>
    <message>
        <source>%1 has work for only %2 of the %3 work-groups that the device can run side by side.</source>
        <translation>%1 solo tiene trabajo para %2 de los %3 work-groups que el dispositivo puede ejecutar a la vez.</translation>
    </message>
    <message>
        <source>Launches are mostly padding</source>
        <translation>Los lanzamientos son sobre todo relleno</translation>
    </message>
    <message>
        <source>Bring the global size down to what the data needs. Work-items out of range may do less than the others, so the gain may be smaller.</source>
        <translation>Reduzca el tamaño global a lo que necesitan los datos. Los work-items fuera de rango pueden hacer menos que los demás, así que la ganancia puede ser menor.</translation>
    </message>
    <message>
        <source>In %1, only %2 of %3 work-items write a result.</source>
        <translation>En %1, solo %2 de %3 work-items escriben un resultado.</translation>
    </message>
    <message>
        <source>Launches in which most work-items are out of range: %1.</source>
        <translation>Lanzamientos en los que la mayoría de los work-items está fuera de rango: %1.</translation>
    </message>
    <message>
        <source>Reading the kernels&apos; sources…</source>
        <translation>Leyendo el código de los kernels…</translation>
    </message>
    <message>
        <source>cldeck&apos;s recorder</source>
        <translation>Grabador de cldeck</translation>
    </message>
    <message>
        <source>A trial recording is empty.</source>
        <translation>Una grabación de prueba está vacía.</translation>
    </message>
    <message>
        <source>See that cldeck&apos;s libraries are installed, and that nothing preloads another OpenCL.</source>
        <translation>Compruebe que las bibliotecas de cldeck están instaladas y que nada precarga otro OpenCL.</translation>
    </message>
    <message>
        <source>Recording works, also as a layer.</source>
        <translation>La grabación funciona, también como capa.</translation>
    </message>
    <message>
        <source>Recording works, but not as a layer.</source>
        <translation>La grabación funciona, pero no como capa.</translation>
    </message>
    <message>
        <source>This loader does not take the layer, so --layer-only records nothing.</source>
        <translation>Este cargador no acepta la capa, así que --layer-only no graba nada.</translation>
    </message>
    <message>
        <source>The data has pointers into shared memory, which this device lacks.</source>
        <translation>Los datos tienen punteros a memoria compartida, de la que este dispositivo carece.</translation>
    </message>
    <message>
        <source>It needs one entry for the sources, and one for each of &quot;link&quot;.</source>
        <translation>Necesita una entrada para las fuentes y otra por cada archivo de &quot;link&quot;.</translation>
    </message>
    <message>
        <source>What launches left in memory was computed by a replay, and not recorded.</source>
        <translation>Lo que los lanzamientos dejaron en memoria no se grabó: lo calculó una reproducción.</translation>
    </message>
    <message>
        <source>The trace has been trimmed, and lacks its first commands.</source>
        <translation>La traza está recortada y le faltan sus primeros comandos.</translation>
    </message>
    <message>
        <source>The command lines of its processes, and their folder: %1 in %2</source>
        <translation>Las líneas de comandos de sus procesos y su carpeta: %1 en %2</translation>
    </message>
    <message>
        <source>The values of these environment variables: %1</source>
        <translation>Los valores de estas variables de entorno: %1</translation>
    </message>
    <message>
        <source>The source, options and build logs of programs: %1</source>
        <translation>El código fuente, las opciones y los registros de compilación de programas: %1</translation>
    </message>
    <message>
        <source>The text and the paths of headers from: %1</source>
        <translation>El texto y las rutas de las cabeceras de: %1</translation>
    </message>
    <message>
        <source>The compiled code of programs: %1</source>
        <translation>El código compilado de programas: %1</translation>
    </message>
    <message>
        <source>The values that were passed to kernels and fills</source>
        <translation>Los valores que se pasaron a kernels y rellenos</translation>
    </message>
    <message>
        <source>The contents of buffers and images: %1, compressed</source>
        <translation>El contenido de búferes e imágenes: %1, comprimido</translation>
    </message>
    <message>
        <source>Call stacks, with the names of functions and source files in: %1</source>
        <translation>Pilas de llamadas, con los nombres de funciones y archivos fuente de: %1</translation>
    </message>
    <message>
        <source>The names of ranges: %1</source>
        <translation>Los nombres de los intervalos: %1</translation>
    </message>
    <message>
        <source>The time of the run, and its devices and drivers: %1</source>
        <translation>La hora de la ejecución, y sus dispositivos y drivers: %1</translation>
    </message>
    <message>
        <source>The parameters of kernels have no names and types. To ask the driver for them, record with --argument-info. %1</source>
        <translation>Los parámetros de los kernels no tienen nombres ni tipos. Para pedírselos al driver, grabe con --argument-info. %1</translation>
    </message>
    <message>
        <source>The trace has no call in this period.</source>
        <translation>La traza no tiene llamadas en este periodo.</translation>
    </message>
    <message>
        <source>The earlier commands are kept, folded away, because a replay needs them.</source>
        <translation>Los comandos anteriores se conservan plegados, porque una reproducción los necesita.</translation>
    </message>
    <message>
        <source>call %1 reads other data, but only traces with data tell whether a launch has written that.</source>
        <translation>la llamada %1 lee otros datos, pero solo las trazas con datos dicen si los escribió un lanzamiento.</translation>
    </message>
    <message>
        <source>The host reads it at call %1. The last launch to write it is of %2, at call %3, but the cause may be an earlier one: %4</source>
        <translation>El host lo lee en la llamada %1. El último lanzamiento que lo escribe es de %2, en la llamada %3, pero la causa puede ser uno anterior: %4</translation>
    </message>
    <message>
        <source>the trace has no result to compare with.</source>
        <translation>la traza no tiene ningún resultado con el que comparar.</translation>
    </message>
    <message>
        <source>The results are identical.</source>
        <translation>Los resultados son idénticos.</translation>
    </message>
    <message>
        <source>The results are within the tolerance.</source>
        <translation>Los resultados están dentro de la tolerancia.</translation>
    </message>
    <message>
        <source>Launches: %1. Reads that were compared: %2.</source>
        <translation>Lanzamientos: %1. Lecturas comparadas: %2.</translation>
    </message>
    <message>
        <source>The trace has no launch of &quot;%1&quot; that was seen to end.</source>
        <translation>La traza no tiene ningún lanzamiento de &quot;%1&quot; que se haya visto terminar.</translation>
    </message>
    <message>
        <source>The first NaN or infinity is made by %1, at call %2, in %3[%4].</source>
        <translation>El primer NaN o infinito lo produce %1, en la llamada %2, en %3[%4].</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Intervalos con nombre</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>En el host</translation>
    </message>
    <message>
        <source>Named range</source>
        <translation>Intervalo con nombre</translation>
    </message>
    <message>
        <source>The first NaN is made by %1, at call %2, in %3[%4].</source>
        <translation>El primer NaN lo produce %1, en la llamada %2, en %3[%4].</translation>
    </message>
    <message>
        <source>The first infinity is made by %1, at call %2, in %3[%4].</source>
        <translation>El primer infinito lo produce %1, en la llamada %2, en %3[%4].</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>No se pudo leer %1.</translation>
    </message>
    <message>
        <source>%1[%2] is %3 (%4), and %5 (%6). Elements that differ: %7.</source>
        <translation>%1[%2] vale %3 (%4) y %5 (%6). Elementos que difieren: %7.</translation>
    </message>
    <message>
        <source>After the command buffer of call %1: %2</source>
        <translation>Tras el búfer de comandos de la llamada %1: %2</translation>
    </message>
    <message>
        <source>%1 differs, and a second run with other contents in new memory has failed.</source>
        <translation>%1 difiere, y ha fallado una segunda ejecución con otro contenido en la memoria nueva.</translation>
    </message>
    <message>
        <source>%1 differs only where the replay has written nothing. The recording may hold leftovers there.</source>
        <translation>%1 solo difiere donde la reproducción no ha escrito nada. La grabación puede tener restos ahí.</translation>
    </message>
    <message>
        <source>%1 differs from run to run, or with what new memory happens to hold.</source>
        <translation>%1 cambia de una ejecución a otra, o según lo que contenga por azar la memoria nueva.</translation>
    </message>
    <message>
        <source>%1 differs, by no more than rounding can pile up to. A replay on two devices can tell. Largest error: %2.</source>
        <translation>%1 difiere, pero no más de lo que puede acumular el redondeo. Una reproducción en dos dispositivos puede aclararlo. Error máximo: %2.</translation>
    </message>
    <message>
        <source>On %1, %2[%3] differs from run to run, with the same inputs.</source>
        <translation>En %1, %2[%3] cambia de una ejecución a otra con las mismas entradas.</translation>
    </message>
    <message>
        <source>The bytes of %1 differ, but its type is not known, and as floats they match.</source>
        <translation>Los bytes de %1 difieren, pero su tipo no se conoce, y como números de coma flotante coinciden.</translation>
    </message>
    <message>
        <source>%1 is beyond the tolerance, but rounding the inputs otherwise moves it as far. Largest error: %2.</source>
        <translation>%1 supera la tolerancia, pero redondear las entradas de otro modo lo mueve otro tanto. Error máximo: %2.</translation>
    </message>
    <message>
        <source>%1 is within what relaxed and native functions may be off by. Largest error: %2.</source>
        <translation>%1 está dentro del error permitido a las funciones relajadas y nativas. Error máximo: %2.</translation>
    </message>
    <message>
        <source>Without native functions and relaxed math, the devices agree.</source>
        <translation>Sin funciones nativas ni matemática relajada, los dispositivos coinciden.</translation>
    </message>
    <message>
        <source>The command buffer copies to or from the host.</source>
        <translation>El búfer de comandos copia hacia o desde el host.</translation>
    </message>
    <message>
        <source>What %1 holds here is not known: it was not recorded, or comes from a launch that did not run.</source>
        <translation>No se sabe qué contiene %1 aquí: no se grabó, o viene de un lanzamiento que no se ejecutó.</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ejecutado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not deterministic</source>
        <translation>No determinista</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Diferente</translation>
    </message>
    <message>
        <source>only a part of the run was replayed (%1).</source>
        <translation>solo se reprodujo una parte de la ejecución (%1).</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>La grabación</translation>
    </message>
    <message>
        <source>The replay ended at call %1, which launches %2.</source>
        <translation>La reproducción terminó en la llamada %1, que lanza %2.</translation>
    </message>
    <message>
        <source>Replaying launch %1 of %2…</source>
        <translation>Reproduciendo el lanzamiento %1 de %2…</translation>
    </message>
    <message>
        <source>The worker on %1 has ended in the middle of the replay.</source>
        <translation>El proceso de trabajo de %1 terminó en mitad de la reproducción.</translation>
    </message>
    <message>
        <source>The trace has neither the source nor a binary of its program.</source>
        <translation>La traza no tiene ni el código fuente ni un binario de su programa.</translation>
    </message>
    <message>
        <source>The application loaded its program as a binary for %1. Record it from source.</source>
        <translation>La aplicación cargó su programa como binario para %1. Grábela compilando desde el código fuente.</translation>
    </message>
    <message>
        <source>Its program is %1, which this device does not take.</source>
        <translation>Su programa es %1, que este dispositivo no admite.</translation>
    </message>
    <message>
        <source>Argument %1 cannot be replayed. %2</source>
        <translation>El argumento %1 no se puede reproducir. %2</translation>
    </message>
    <message>
        <source>Call %1 cannot be replayed on %2. %3</source>
        <translation>La llamada %1 no se puede reproducir en %2. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no memory argument of call %2, and no buffer or image.</source>
        <translation>&quot;%1&quot; no es un argumento de memoria de la llamada %2, ni un búfer o una imagen.</translation>
    </message>
    <message>
        <source>%1 became %2 in launch %3, of %4, at call %5.</source>
        <translation>%1 pasó a valer %2 en el lanzamiento %3, de %4, en la llamada %5.</translation>
    </message>
    <message>
        <source>%1 became %2 through %3, at call %4.</source>
        <translation>%1 pasó a valer %2 por %3, en la llamada %4.</translation>
    </message>
    <message>
        <source>Calls count from 0, and the trace has %1.</source>
        <translation>Las llamadas se cuentan desde 0, y la traza tiene %1.</translation>
    </message>
    <message>
        <source>Nothing was known to be in it at this call.</source>
        <translation>En esta llamada no se conocía su contenido.</translation>
    </message>
    <message>
        <source>There is no %1: the elements count from 0, and there are %2.</source>
        <translation>No existe %1: los elementos se cuentan desde 0, y hay %2.</translation>
    </message>
    <message>
        <source>The inputs and the expected results come from a replay on %1.</source>
        <translation>Las entradas y los resultados esperados vienen de una reproducción en %1.</translation>
    </message>
    <message>
        <source>The application&apos;s build failed with %1.</source>
        <translation>La compilación de la aplicación falló con %1.</translation>
    </message>
    <message>
        <source>Whether this project fails too was not tried, and may depend on the device.</source>
        <translation>No se probó si este proyecto también falla, y puede depender del dispositivo.</translation>
    </message>
    <message>
        <source>This project builds on the same device. Its options are &quot;%1&quot; in place of &quot;%2&quot;, cldeck finds its headers in place of the driver, and it is built in one step.</source>
        <translation>Este proyecto sí compila en el mismo dispositivo. Sus opciones son &quot;%1&quot; en lugar de &quot;%2&quot;, sus cabeceras las busca cldeck y no el driver, y se compila en un solo paso.</translation>
    </message>
    <message>
        <source>A replay takes one device or two.</source>
        <translation>Una reproducción admite uno o dos dispositivos.</translation>
    </message>
    <message>
        <source>%1 has no contents of memory, so it cannot be replayed. Record the inputs.</source>
        <translation>%1 no tiene el contenido de la memoria, así que no se puede reproducir. Grabe las entradas.</translation>
    </message>
    <message>
        <source>The application has fetched functions that are not recorded, so the replay may lack commands.</source>
        <translation>La aplicación ha obtenido funciones que no se graban, así que a la reproducción pueden faltarle comandos.</translation>
    </message>
    <message>
        <source>Wrote %1: %2 in place of %3.</source>
        <translation>Se escribió %1: %2 en lugar de %3.</translation>
    </message>
    <message>
        <source>Whoever gets it can read:</source>
        <translation>Quien la reciba podrá leer:</translation>
    </message>
    <message>
        <source>There is nothing to advise. Repeated uploads are found only with inputs or data.</source>
        <translation>No hay nada que aconsejar. Las subidas repetidas solo se detectan con entradas o datos.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 {project|projects} into %2.</source>
        <translation>
            <numerusform>Se escribió %1 proyecto en %2.</numerusform>
            <numerusform>Se escribieron %1 proyectos en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no result to show.</source>
        <translation>No tiene ningún resultado que mostrar.</translation>
    </message>
    <message>
        <source>The application has neither loaded nor fetched a binary of this program. Open its build in the workbench to get one.</source>
        <translation>La aplicación no ha cargado ni obtenido un binario de este programa. Abra su compilación en el taller para conseguirlo.</translation>
    </message>
    <message>
        <source>Launches that were compared: %1 of %2.</source>
        <translation>Lanzamientos comparados: %1 de %2.</translation>
    </message>
    <message>
        <source>Reads: %1.</source>
        <translation>Lecturas: %1.</translation>
    </message>
    <message>
        <source>The launch has other sizes: %1.</source>
        <translation>El lanzamiento tiene otros tamaños: %1.</translation>
    </message>
    <message>
        <source>Argument %1 is no %2.</source>
        <translation>El argumento %1 no es de tipo %2.</translation>
    </message>
    <message>
        <source>The condition %1 does not hold.</source>
        <translation>No se cumple la condición %1.</translation>
    </message>
    <message>
        <source>Override %1 is in use for %2.</source>
        <translation>La sustitución %1 se está usando en %2.</translation>
    </message>
    <message>
        <source>The overrides stay as they were. %1</source>
        <translation>Las sustituciones quedan como estaban. %1</translation>
    </message>
    <message>
        <source>The program was built with other options: %1</source>
        <translation>El programa se compiló con otras opciones: %1</translation>
    </message>
    <message>
        <source>It runs on another device: %1.</source>
        <translation>Se ejecuta en otro dispositivo: %1.</translation>
    </message>
    <message>
        <source>The source does not build: %1</source>
        <translation>El código fuente no compila: %1</translation>
    </message>
    <message>
        <source>The driver refuses the launch with %1.</source>
        <translation>El controlador rechaza el lanzamiento con %1.</translation>
    </message>
    <message>
        <source>Override %1 was not used for a launch of %2.</source>
        <translation>La sustitución %1 no se usó en un lanzamiento de %2.</translation>
    </message>
    <message>
        <source>A header&apos;s name must be that of a file, without a folder.</source>
        <translation>El nombre de una cabecera debe ser el de un archivo, sin carpeta.</translation>
    </message>
    <message>
        <source>Other options need a source to build.</source>
        <translation>Para usar otras opciones hace falta un código fuente.</translation>
    </message>
    <message>
        <source>%1 is no integer type.</source>
        <translation>%1 no es un tipo entero.</translation>
    </message>
    <message>
        <source>Name the argument by its position, from 0.</source>
        <translation>Indique el argumento por su posición, desde 0.</translation>
    </message>
    <message>
        <source>Build the program with these options: %1</source>
        <translation>Compile el programa con estas opciones: %1</translation>
    </message>
    <message>
        <source>Launch %1 with the global size %2, and leave the local size to the driver.</source>
        <translation>Lance %1 con el tamaño global %2 y deje el tamaño local al controlador.</translation>
    </message>
    <message>
        <source>Launch %1 with the global size %2 and the local size %3.</source>
        <translation>Lance %1 con el tamaño global %2 y el tamaño local %3.</translation>
    </message>
    <message>
        <source>Give argument %1 of %2 this many bytes of local memory: %3.</source>
        <translation>Dé al argumento %1 de %2 estos bytes de memoria local: %3.</translation>
    </message>
    <message>
        <source>This is for the launches of %1 that now have the sizes %2.</source>
        <translation>Esto vale para los lanzamientos de %1 que ahora tienen los tamaños %2.</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>Requiere: %1.</translation>
    </message>
    <message>
        <source>Data was wanted for these kernels, but none of that name was launched: %1</source>
        <translation>Se pidieron datos de estos kernels, pero no se lanzó ninguno con ese nombre: %1</translation>
    </message>
    <message>
        <source>No application is running in the Trace mode.</source>
        <translation>No hay ninguna aplicación en ejecución en el modo Traza.</translation>
    </message>
    <message>
        <source>The offset of a launch cannot be put back.</source>
        <translation>El desplazamiento de un lanzamiento no se puede reintegrar.</translation>
    </message>
    <message>
        <source>The project is as it was extracted, so there is nothing to put back.</source>
        <translation>El proyecto está como se extrajo, así que no hay nada que reintegrar.</translation>
    </message>
    <message>
        <source>The edited source did not build in the application. The new trace has the log.</source>
        <translation>El código editado no compiló en la aplicación. El registro está en la nueva traza.</translation>
    </message>
    <message>
        <source>The driver refused a launch with your edit. The new trace has the call.</source>
        <translation>El controlador rechazó un lanzamiento con su edición. La llamada está en la nueva traza.</translation>
    </message>
    <message>
        <source>The application made no launch that your edit fits, so it ran without it.</source>
        <translation>La aplicación no hizo ningún lanzamiento al que se ajuste su edición, así que se ejecutó sin ella.</translation>
    </message>
    <message>
        <source>Of the %1 components that call %2 reads, only %3 are the same in each run, and were compared.</source>
        <translation>De los %1 componentes que lee la llamada %2, solo se compararon los que son iguales en cada ejecución: %3.</translation>
    </message>
    <message>
        <source>Other options can be put back only into sources that the application builds alike. Extract a single launch.</source>
        <translation>Solo se pueden reintegrar otras opciones a fuentes que la aplicación compila igual. Extraiga un único lanzamiento.</translation>
    </message>
    <message>
        <source>%1 takes positions from an atomic counter, in no fixed order.</source>
        <translation>%1 toma posiciones de un contador atómico, sin orden fijo.</translation>
    </message>
    <message>
        <source>%1 counts work-groups, whose size the launch leaves to the driver.</source>
        <translation>%1 cuenta grupos de trabajo, cuyo tamaño el lanzamiento deja al controlador.</translation>
    </message>
    <message>
        <source>%1 has the same elements in another order, which atomic operations leave open.</source>
        <translation>%1 tiene los mismos elementos en otro orden, que las operaciones atómicas no fijan.</translation>
    </message>
    <message>
        <source>%1 differs, which may be harmless: %2</source>
        <translation>%1 difiere, lo que puede ser inofensivo: %2</translation>
    </message>
    <message>
        <source>%1 differs, but other rounding moves it as far, as it does at a threshold. Largest error: %2.</source>
        <translation>%1 difiere, pero otro redondeo lo mueve igual, como ocurre en un umbral. Error máximo: %2.</translation>
    </message>
    <message>
        <source>some results could not be compared, or differ for a reason that may be harmless (%1).</source>
        <translation>algunos resultados no se pudieron comparar, o difieren por un motivo que puede ser inofensivo (%1).</translation>
    </message>
    <message>
        <source>Comparing the application&apos;s results…</source>
        <translation>Comparando los resultados de la aplicación…</translation>
    </message>
    <message>
        <source>Two runs without overrides cannot be shown to agree. %1</source>
        <translation>No se puede demostrar que dos ejecuciones sin sustituciones coincidan. %1</translation>
    </message>
    <message>
        <source>Timing the application: run %1 of %2…</source>
        <translation>Midiendo la aplicación: ejecución %1 de %2…</translation>
    </message>
    <message>
        <source>It is faster alone, but not measurably so inside the application.</source>
        <translation>Es más rápido por separado, pero no de forma medible dentro de la aplicación.</translation>
    </message>
    <message>
        <source>Building the changed program takes longer than it saves.</source>
        <translation>Compilar el programa modificado tarda más de lo que ahorra.</translation>
    </message>
    <message>
        <source>The application as a whole takes longer with it.</source>
        <translation>Con ello, la aplicación tarda más en conjunto.</translation>
    </message>
    <message>
        <source>The application runs as it is.</source>
        <translation>La aplicación se ejecuta tal cual.</translation>
    </message>
    <message>
        <source>On another of its launches: %1</source>
        <translation>En otro de sus lanzamientos: %1</translation>
    </message>
    <message>
        <source>Nothing can vary: it depends on its local size, and has no padding and no tile constant.</source>
        <translation>No hay nada que variar: depende de su tamaño local y no tiene relleno ni constantes de tesela.</translation>
    </message>
    <message>
        <source>The launch itself cannot be verified alone. %1</source>
        <translation>El propio lanzamiento no se puede verificar por separado. %1</translation>
    </message>
    <message>
        <source>The conditions leave too much to try. List first the defines that they name.</source>
        <translation>Las condiciones dejan demasiado por probar. Ponga primero las macros que nombran.</translation>
    </message>
    <message>
        <source>Most have failed, so nothing can be said of the others. Their reasons may suggest a condition.</source>
        <translation>La mayoría ha fallado, así que no se puede decir nada de los demás. Sus motivos pueden sugerir una condición.</translation>
    </message>
    <message>
        <source>%1 was %2 already before call %3, and no recorded command has changed it since.</source>
        <translation>%1 ya valía %2 antes de la llamada %3, y ningún comando grabado lo ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>This comes from a replay on %1.</source>
        <translation>Esto procede de una reproducción en %1.</translation>
    </message>
    <message>
        <source>Recording the application…</source>
        <translation>Grabando la aplicación…</translation>
    </message>
    <message>
        <source>Run again, the application launches no kernel.</source>
        <translation>Al ejecutarla de nuevo, la aplicación no lanza ningún kernel.</translation>
    </message>
    <message>
        <source>The trace has no launch of %1.</source>
        <translation>La traza no tiene ningún lanzamiento de %1.</translation>
    </message>
    <message>
        <source>Tuning %1, kernel %2 of %3…</source>
        <translation>Ajustando %1, kernel %2 de %3…</translation>
    </message>
    <message>
        <source>The application gives no source for it.</source>
        <translation>La aplicación no proporciona su código fuente.</translation>
    </message>
    <message>
        <source>New sizes: %1.</source>
        <translation>Nuevos tamaños: %1.</translation>
    </message>
    <message>
        <source>New options: %1</source>
        <translation>Nuevas opciones: %1</translation>
    </message>
    <message>
        <source>Tuned kernels</source>
        <translation>Kernels ajustados</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Nothing was found that keeps the results and saves time.</source>
        <translation>No se encontró nada que conserve los resultados y ahorre tiempo.</translation>
    </message>
    <message>
        <source>The application takes %1 in place of %2.</source>
        <translation>La aplicación tarda %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>The kernels are faster, but the whole run is not measurably so: %1, against %2.</source>
        <translation>Los kernels son más rápidos, pero la ejecución completa no lo es de forma medible: %1 frente a %2.</translation>
    </message>
    <message>
        <source>From now on, start it with: %1</source>
        <translation>A partir de ahora, iníciela con: %1</translation>
    </message>
    <message>
        <source>The application&apos;s next launches get the project as it is saved.</source>
        <translation>Los próximos lanzamientos de la aplicación usarán el proyecto tal como está guardado.</translation>
    </message>
    <message>
        <source>Put the cursor on the #define of a value.</source>
        <translation>Coloque el cursor en el #define de un valor.</translation>
    </message>
    <message>
        <source>The header %1 has changed.</source>
        <translation>La cabecera %1 ha cambiado.</translation>
    </message>
    <message>
        <source>It needs a source, local memory or a global size, and a local size needs a global one.</source>
        <translation>Necesita un código fuente, memoria local o un tamaño global, y un tamaño local necesita uno global.</translation>
    </message>
    <message>
        <source>The values of arguments are not put back. They stay the application&apos;s own.</source>
        <translation>Los valores de los argumentos no se reintegran. Siguen siendo los de la aplicación.</translation>
    </message>
    <message>
        <source>the application reads nothing that comes from %1.</source>
        <translation>la aplicación no lee nada que proceda de %1.</translation>
    </message>
    <message>
        <source>It prints, and that cannot be compared.</source>
        <translation>Imprime texto, y eso no se puede comparar.</translation>
    </message>
    <message>
        <source>New constants: %1. Make sure that other data does not need the old values.</source>
        <translation>Nuevas constantes: %1. Compruebe que otros datos no necesiten los valores anteriores.</translation>
    </message>
    <message>
        <source>%1 is not supported.</source>
        <translation>No se admite %1.</translation>
    </message>
    <message>
        <source>It is launched from a callback.</source>
        <translation>Se lanza desde un callback.</translation>
    </message>
    <message>
        <source>An override ran in its place.</source>
        <translation>En su lugar se ejecutó una sustitución.</translation>
    </message>
    <message>
        <source>It failed on the device.</source>
        <translation>Falló en el dispositivo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {warning|warnings}.</source>
        <translation>
            <numerusform>%1 advertencia.</numerusform>
            <numerusform>%1 advertencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>The device has found no fault in any work-item. Races, barriers and uninitialized private or local values are checked only as far as the simulator ran.</source>
        <translation>El dispositivo no encontró fallos en ningún work-item. Las carreras, las barreras y los valores privados o locales sin inicializar solo se comprueban hasta donde llegó el simulador.</translation>
    </message>
    <message>
        <source>Nothing was simulated. %1</source>
        <translation>No se simuló nada. %1</translation>
    </message>
    <message>
        <source>A divergent barrier could hang the device.</source>
        <translation>Una barrera divergente podría bloquear el dispositivo.</translation>
    </message>
    <message>
        <source>%1 was not checked on the device. %2</source>
        <translation>%1 no se comprobó en el dispositivo. %2</translation>
    </message>
    <message>
        <source>%1, on the device: all work-items (%2).</source>
        <translation>%1, en el dispositivo: todos los work-items (%2).</translation>
    </message>
    <message>
        <source>No launch leads to a statement that starts on line %1.</source>
        <translation>Ningún lanzamiento lleva a una sentencia que empiece en la línea %1.</translation>
    </message>
    <message>
        <source>the statement on %1, which has assembly, a block or something that only the driver knows</source>
        <translation>la sentencia con ensamblador, un bloque o algo que solo conoce el driver (%1)</translation>
    </message>
    <message>
        <source>what %1 does with its pointers on %2</source>
        <translation>lo que %1 hace con sus punteros (%2)</translation>
    </message>
    <message>
        <source>accesses through a pointer of unknown origin on %1</source>
        <translation>los accesos mediante un puntero de origen desconocido (%1)</translation>
    </message>
    <message>
        <source>reads of memory that nothing has written</source>
        <translation>las lecturas de memoria que nada ha escrito</translation>
    </message>
    <message>
        <source>Its program was not built from OpenCL C source.</source>
        <translation>Su programa no se compiló a partir de código fuente OpenCL C.</translation>
    </message>
    <message>
        <source>%1, which nothing has written</source>
        <translation>%1, que nada ha escrito</translation>
    </message>
    <message>
        <source>in the macro %1</source>
        <translation>en la macro %1</translation>
    </message>
    <message>
        <source>the macro %1 has the code here</source>
        <translation>el código de la macro %1 está aquí</translation>
    </message>
    <message>
        <source>The macro %1 expands too far.</source>
        <translation>La macro %1 se expande demasiado.</translation>
    </message>
    <message>
        <source>The arguments of the macro %1 do not end.</source>
        <translation>Los argumentos de la macro %1 no terminan.</translation>
    </message>
    <message>
        <source>The option %1 is not supported.</source>
        <translation>No se admite la opción %1.</translation>
    </message>
    <message>
        <source>The header %1 was not found.</source>
        <translation>No se encontró la cabecera %1.</translation>
    </message>
    <message>
        <source>The condition cannot be evaluated.</source>
        <translation>No se puede evaluar la condición.</translation>
    </message>
    <message>
        <source>It uses the program-scope variable %1.</source>
        <translation>Usa la variable de ámbito de programa %1.</translation>
    </message>
    <message>
        <source>It is C++ for OpenCL.</source>
        <translation>Está escrito en C++ for OpenCL.</translation>
    </message>
    <message>
        <source>The driver has not told which macros it defines.</source>
        <translation>El driver no indicó qué macros define.</translation>
    </message>
    <message>
        <source>The instrumented copy does not build: %1</source>
        <translation>La copia instrumentada no compila: %1</translation>
    </message>
    <message>
        <source>The memory of its argument %1 is not known.</source>
        <translation>No se conoce la memoria de su argumento %1.</translation>
    </message>
    <message>
        <source>an access at byte %1 leaves an allocation of %2 bytes</source>
        <translation>un acceso al byte %1 se sale de una reserva de %2 bytes</translation>
    </message>
    <message>
        <source>%1 does not fit %2, whose channels are %3</source>
        <translation>%1 no sirve para %2, cuyos canales son %3</translation>
    </message>
    <message>
        <source>%1 is at (%2), outside %3, which has %4 pixels</source>
        <translation>%1 accede a (%2), fuera de %3, que tiene %4 píxeles</translation>
    </message>
    <message>
        <source>an integer is divided by zero</source>
        <translation>se divide un entero entre cero</translation>
    </message>
    <message>
        <source>a remainder is taken by zero</source>
        <translation>se calcula el resto de una división entre cero</translation>
    </message>
    <message>
        <source>the least %1 is divided by -1</source>
        <translation>se divide el menor %1 entre -1</translation>
    </message>
    <message>
        <source>signed overflow: %1 does not fit in %2</source>
        <translation>desbordamiento con signo: %1 no cabe en %2</translation>
    </message>
    <message>
        <source>signed overflow: a result does not fit in %1</source>
        <translation>desbordamiento con signo: un resultado no cabe en %1</translation>
    </message>
    <message>
        <source>%1 is converted to %2, which cannot hold it</source>
        <translation>%1 se convierte a %2, donde no cabe</translation>
    </message>
    <message>
        <source>a value is converted to %1, which cannot hold it</source>
        <translation>un valor se convierte a %1, donde no cabe</translation>
    </message>
    <message>
        <source>%1 is undefined unless %2</source>
        <translation>%1 no está definida salvo que %2</translation>
    </message>
    <message>
        <source>the first infinity is made here, as %1</source>
        <translation>aquí se produce el primer infinito, como %1</translation>
    </message>
    <message>
        <source>the first NaN is made here, as %1</source>
        <translation>aquí se produce el primer NaN, como %1</translation>
    </message>
    <message>
        <source>the subscript %1 is outside an array of %2</source>
        <translation>el subíndice %1 queda fuera de un array de %2</translation>
    </message>
    <message>
        <source>there were too many findings to keep this one&apos;s details</source>
        <translation>hubo demasiados hallazgos para guardar los detalles de este</translation>
    </message>
    <message>
        <source>The instrumented copy cannot be launched: %1</source>
        <translation>No se puede lanzar la copia instrumentada: %1</translation>
    </message>
    <message>
        <source>Fault in a kernel</source>
        <translation>Fallo en un kernel</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, lanzamiento %2</translation>
    </message>
    <message>
        <source>%1, launch %2, in %3</source>
        <translation>%1, lanzamiento %2, en %3</translation>
    </message>
    <message>
        <source>%1 was not checked (launches: %2). %3</source>
        <translation>%1 no se comprobó (lanzamientos: %2). %3</translation>
    </message>
    <message>
        <source>It is in a command buffer. A check by replay covers that.</source>
        <translation>Está en un búfer de comandos. La comprobación por reproducción lo cubre.</translation>
    </message>
    <message>
        <source>Its end was not seen.</source>
        <translation>No se observó su final.</translation>
    </message>
    <message>
        <source>No launch was seen, so nothing was checked.</source>
        <translation>No se vio ningún lanzamiento, así que no se comprobó nada.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Launches that were checked on the device: %1 of %2. Races, barriers and unset local or private values need the simulator.</source>
        <translation>Lanzamientos comprobados en el dispositivo: %1 de %2. Las carreras, las barreras y los valores locales o privados sin inicializar requieren el simulador.</translation>
    </message>
    <message>
        <source>The times are those of instrumented kernels.</source>
        <translation>Los tiempos son los de los kernels instrumentados.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The application cannot reach cldeck, which instruments its kernels.</source>
        <translation>La aplicación no puede comunicarse con cldeck, que instrumenta sus kernels.</translation>
    </message>
    <message>
        <source>the local size that the driver chooses without the checks</source>
        <translation>el tamaño local que el driver elige sin las comprobaciones</translation>
    </message>
    <message>
        <source>In the simulator, %1</source>
        <translation>En el simulador, %1</translation>
    </message>
    <message>
        <source>NVIDIA machine code</source>
        <translation>Código máquina de NVIDIA</translation>
    </message>
    <message>
        <source>Intel GPU assembly</source>
        <translation>Ensamblador de GPU Intel</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Barreras</translation>
    </message>
    <message>
        <source>%1 does not know the architecture &quot;%2&quot;.</source>
        <translation>%1 no conoce la arquitectura «%2».</translation>
    </message>
    <message>
        <source>This needs %1 from NVIDIA&apos;s CUDA toolkit. Install that, and add its bin folder to PATH.</source>
        <translation>Se necesita %1, del kit CUDA de NVIDIA. Instale el kit y añada su carpeta bin a PATH.</translation>
    </message>
    <message>
        <source>Work-item %1 has logged nothing.</source>
        <translation>El work-item %1 no ha registrado nada.</translation>
    </message>
    <message>
        <source>A second launch has continued the log, and its values differ from the first&apos;s.</source>
        <translation>Un segundo lanzamiento ha continuado el registro, y sus valores difieren de los del primero.</translation>
    </message>
    <message>
        <source>The log ends here, at its limit of %1 MiB.</source>
        <translation>El registro termina aquí, en su límite de %1 MiB.</translation>
    </message>
    <message>
        <source>%1 has ended.</source>
        <translation>%1 ha terminado.</translation>
    </message>
    <message>
        <source>Work-item %1 is at the start of the kernel.</source>
        <translation>El work-item %1 está al principio del kernel.</translation>
    </message>
    <message>
        <source>%1 is calculated, so no line assigned it.</source>
        <translation>%1 se calcula, así que ninguna línea lo asignó.</translation>
    </message>
    <message>
        <source>No line of this work-group has assigned %1 so far.</source>
        <translation>Hasta ahora ninguna línea de este work-group ha asignado %1.</translation>
    </message>
    <message>
        <source>Work-item %1 is about to assign %2, on line %3.</source>
        <translation>El work-item %1 va a asignar %2, en la línea %3.</translation>
    </message>
    <message>
        <source>Work-item %1 is about to write it, on line %2.</source>
        <translation>El work-item %1 va a escribirlo, en la línea %2.</translation>
    </message>
    <message>
        <source>This is the work-item&apos;s first visit to the line.</source>
        <translation>Es la primera vez que el work-item llega a la línea.</translation>
    </message>
    <message>
        <source>Line %1 gives %2 the value %3 on %4, and %5 on %6.</source>
        <translation>La línea %1 da a %2 el valor %3 en %4, y %5 en %6.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>From here it goes to %1 on %2, and to %3 on %4.</source>
        <translation>Lo siguiente es %1 en %2, y %3 en %4.</translation>
    </message>
    <message>
        <source>Rounding has differed since line %1.</source>
        <translation>El redondeo difiere desde la línea %1.</translation>
    </message>
    <message>
        <source>The log ended before the work-item did.</source>
        <translation>El registro terminó antes que el work-item.</translation>
    </message>
    <message>
        <source>No value differs by more than rounding.</source>
        <translation>Ningún valor difiere más que por redondeo.</translation>
    </message>
    <message>
        <source>The project has other launches on each device.</source>
        <translation>El proyecto tiene lanzamientos distintos en cada dispositivo.</translation>
    </message>
    <message>
        <source>%1 cannot be debugged on the device. %2</source>
        <translation>%1 no se puede depurar en el dispositivo. %2</translation>
    </message>
    <message>
        <source>The logged launch gave another result, and so does each plain one.</source>
        <translation>El lanzamiento registrado dio otro resultado, pero los normales también difieren entre sí.</translation>
    </message>
    <message>
        <source>Logging changed the launch&apos;s result.</source>
        <translation>El registro cambió el resultado del lanzamiento.</translation>
    </message>
    <message>
        <source>Elements of %1 that differ: %2. Largest error: %3.</source>
        <translation>Elementos de %1 que difieren: %2. Mayor error: %3.</translation>
    </message>
    <message>
        <source>too large to log</source>
        <translation>demasiado grande para registrarlo</translation>
    </message>
    <message>
        <source>The loop that starts at line %1 was not vectorized: the driver&apos;s code computes one number at a time.</source>
        <translation>El bucle que empieza en la línea %1 no se vectorizó: el código del driver calcula los números de uno en uno.</translation>
    </message>
    <message>
        <source>Let each work-item compute several neighboring results with a vector type, such as float16 with vload16 and vstore16.</source>
        <translation>Haga que cada work-item calcule varios resultados contiguos con un tipo vectorial, como float16 con vload16 y vstore16.</translation>
    </message>
    <message>
        <source>Try work-groups of %1, which reach %2.</source>
        <translation>Pruebe work-groups de %1, que alcanzan el %2.</translation>
    </message>
    <message>
        <source>Take less local memory than %1 for each work-group, or share it among more work-items.</source>
        <translation>Use menos de %1 de memoria local por work-group, o compártala entre más work-items.</translation>
    </message>
    <message>
        <source>Keep fewer values alive than the %1 registers hold now: unroll less, or give each work-item less to do.</source>
        <translation>Mantenga vivos menos valores de los que guardan ahora los %1 registros: desenrolle menos o dé menos trabajo a cada work-item.</translation>
    </message>
    <message>
        <source>A compute unit holds %1 work-items, and has room for %2.</source>
        <translation>Una unidad de cómputo aloja %1 work-items y tiene sitio para %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {register|registers}</source>
        <translation>
            <numerusform>%1 registro</numerusform>
            <numerusform>%1 registros</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler ran out of registers at %1, and spilled %2 to memory.</source>
        <translation>El compilador agotó los registros al llegar a %1 e hizo spill de %2 a memoria.</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: shorten private arrays, unroll less, or split the work into passes. Raise any limit on registers that the options set.</source>
        <translation>Mantenga vivos menos valores a la vez: acorte los arrays privados, desenrolle menos o divida el trabajo en pasadas. Si las opciones limitan los registros, suba ese límite.</translation>
    </message>
    <message>
        <source>Each work-item keeps %1 of private data in memory rather than in registers.</source>
        <translation>Cada work-item guarda %1 de datos privados en memoria y no en registros.</translation>
    </message>
    <message>
        <source>Keep private arrays short, and index them only with constants or the counters of unrolled loops.</source>
        <translation>Use arrays privados cortos e indéxelos solo con constantes o con contadores de bucles desenrollados.</translation>
    </message>
    <message>
        <source>The limits of this GPU are not known, so neither is the occupancy.</source>
        <translation>No se conocen los límites de esta GPU, así que tampoco la ocupación.</translation>
    </message>
    <message>
        <source>This driver does not report registers, so the occupancy is not known.</source>
        <translation>Este driver no informa de los registros, así que no se conoce la ocupación.</translation>
    </message>
    <message>
        <source>This driver gives no machine code, so its vectorization is not known.</source>
        <translation>Este driver no entrega código máquina, así que no se conoce su vectorización.</translation>
    </message>
    <message>
        <source>The loop at %1 uses vectors of %2 bits.</source>
        <translation>El bucle de %1 usa vectores de %2 bits.</translation>
    </message>
    <message>
        <source>The loop at %1 was not vectorized.</source>
        <translation>El bucle de %1 no se vectorizó.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>Tamaño del work-group</translation>
    </message>
    <message>
        <source>Occupancy on %1 is at best %2, with work-groups of %3: %4 of %5 waves.</source>
        <translation>La ocupación en %1 es como máximo del %2, con work-groups de %3: %4 de %5 waves.</translation>
    </message>
    <message>
        <source>Occupancy on %1 is %2 with work-groups of %3: %4 of %5 waves.</source>
        <translation>La ocupación en %1 es del %2 con work-groups de %3: %4 de %5 waves.</translation>
    </message>
    <message>
        <source>Limited by: %1.</source>
        <translation>Factor limitante: %1.</translation>
    </message>
    <message>
        <source>The simulator cannot do this. Debug on the device instead.</source>
        <translation>El simulador no puede hacerlo. Depure en el dispositivo.</translation>
    </message>
    <message>
        <source>%1 neighbouring work-items use only %2 of the %3-byte sectors that they fetch together.</source>
        <translation>%1 work-items vecinos usan solo el %2 de los sectores de %3 bytes que traen juntos.</translation>
    </message>
    <message>
        <source>Let get_global_id(0) choose consecutive elements: swap the indices, change the layout, or go through a tile in local memory.</source>
        <translation>Haga que get_global_id(0) elija elementos consecutivos: intercambie los índices, cambie la disposición o pase por un bloque en memoria local.</translation>
    </message>
    <message>
        <source>A work-group uses only %1 of the %2-byte cache lines that it fetches.</source>
        <translation>Un work-group usa solo el %1 de las líneas de caché de %2 bytes que trae.</translation>
    </message>
    <message>
        <source>Let the inner loop or get_global_id(0) choose consecutive elements: swap the indices, or change the layout.</source>
        <translation>Haga que el bucle interior o get_global_id(0) elija elementos consecutivos: intercambie los índices o cambie la disposición.</translation>
    </message>
    <message>
        <source>Neighbouring work-items meet in the %1 banks of local memory, so these accesses take %2× the passes that they need.</source>
        <translation>Los work-items vecinos coinciden en los %1 bancos de la memoria local, así que estos accesos requieren %2× las pasadas necesarias.</translation>
    </message>
    <message>
        <source>Pad each row of the local array by one element, or let neighbours use consecutive elements.</source>
        <translation>Añada un elemento de relleno a cada fila del array local, o haga que los vecinos usen elementos consecutivos.</translation>
    </message>
    <message>
        <source>%1 of this line&apos;s %2 atomic operations go to one address, and wait for each other. Addresses in all: %3.</source>
        <translation>%1 de las %2 operaciones atómicas de esta línea van a una misma dirección y se esperan entre sí. Direcciones en total: %3.</translation>
    </message>
    <message>
        <source>Combine the values first: in a private variable, and on a GPU also in local memory. Then add them once.</source>
        <translation>Combine primero los valores en una variable privada y, en una GPU, también en memoria local. Después súmelos una sola vez.</translation>
    </message>
    <message>
        <source>Sub-groups of %1 work-items diverge at %2 of their visits, which leaves lanes idle for %3 of the launch&apos;s operations.</source>
        <translation>Los subgrupos de %1 work-items divergen en el %2 de sus visitas, lo que deja carriles inactivos en el %3 de las operaciones del lanzamiento.</translation>
    </message>
    <message>
        <source>Arrange the work so that neighbouring work-items take the same way, and loop equally often.</source>
        <translation>Reparta el trabajo para que los work-items vecinos tomen el mismo camino e iteren las mismas veces.</translation>
    </message>
    <message>
        <source>A double constant makes %1 of the launch&apos;s flops run in double, on operands and for a result that are not double.</source>
        <translation>Una constante double hace que el %1 de los flops del lanzamiento se ejecute en double, aunque ni los operandos ni el resultado lo son.</translation>
    </message>
    <message>
        <source>Write the constants as floats, such as 0.1f and M_PI_F, or build with -cl-single-precision-constant.</source>
        <translation>Escriba las constantes como float, por ejemplo 0.1f y M_PI_F, o compile con -cl-single-precision-constant.</translation>
    </message>
    <message>
        <source>The launch takes %1, and has work-groups for only %2 of the %3 compute units.</source>
        <translation>El lanzamiento tarda %1 y solo tiene work-groups para %2 de las %3 unidades de cómputo.</translation>
    </message>
    <message>
        <source>Split the work among more work-groups: give each work-item less, or make the groups smaller.</source>
        <translation>Reparta el trabajo entre más work-groups: dé menos a cada work-item o reduzca los grupos.</translation>
    </message>
    <message>
        <source>The launch does %1, which is %2 of the measured fp32 peak.</source>
        <translation>El lanzamiento alcanza %1, el %2 del pico de fp32 medido.</translation>
    </message>
    <message>
        <source>Tuning can gain little. Look for a method with fewer operations.</source>
        <translation>El autoajuste puede ganar poco. Busque un método con menos operaciones.</translation>
    </message>
    <message>
        <source>The launch streams more data than the caches hold at %1, which is %2 of the measured bandwidth.</source>
        <translation>El lanzamiento mueve más datos de los que caben en las cachés a %1, el %2 del ancho de banda medido.</translation>
    </message>
    <message>
        <source>Tuning can gain little. Move fewer bytes: use smaller types, or fuse it with the next kernel.</source>
        <translation>El autoajuste puede ganar poco. Mueva menos bytes: use tipos más pequeños o fusiónelo con el kernel siguiente.</translation>
    </message>
    <message>
        <source>Not vectorized</source>
        <translation>Sin vectorizar</translation>
    </message>
    <message>
        <source>Strided access</source>
        <translation>Acceso con saltos</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Conflictos de bancos</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translation>Operaciones atómicas en contienda</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergencia</translation>
    </message>
    <message>
        <source>Low occupancy</source>
        <translation>Ocupación baja</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>Desbordamiento de registros</translation>
    </message>
    <message>
        <source>Too small a launch</source>
        <translation>Lanzamiento demasiado pequeño</translation>
    </message>
    <message>
        <source>Double arithmetic by accident</source>
        <translation>Doble precisión por accidente</translation>
    </message>
    <message>
        <source>At a roof already</source>
        <translation>Ya en un techo</translation>
    </message>
    <message>
        <source>accesses through generic pointers, whose address space is not known</source>
        <translation>los accesos mediante punteros genéricos, cuyo espacio de direcciones se desconoce</translation>
    </message>
    <message>
        <source>the bytes of images that the kernel passes to a function</source>
        <translation>los bytes de las imágenes que el kernel pasa a una función</translation>
    </message>
    <message>
        <source>divergence after a work-item&apos;s first %1 visits of a branch</source>
        <translation>la divergencia tras las primeras %1 visitas de un work-item a una bifurcación</translation>
    </message>
    <message>
        <source>divergence at the switch on line %1</source>
        <translation>la divergencia en el switch de la línea %1</translation>
    </message>
    <message>
        <source>contention on some addresses, since atomic operations go to millions</source>
        <translation>la contienda en algunas direcciones, ya que las operaciones atómicas van a millones de ellas</translation>
    </message>
    <message>
        <source>The driver could not build the counting copy: %1</source>
        <translation>El driver no pudo compilar la copia con contadores: %1</translation>
    </message>
    <message>
        <source>the launch&apos;s own local size, which is too large for the counters</source>
        <translation>el tamaño local propio del lanzamiento, demasiado grande para los contadores</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>Flops</translation>
    </message>
    <message>
        <source>Global bytes</source>
        <translation>Bytes globales</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>Coalescencia</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atómicas</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>Contienda</translation>
    </message>
    <message>
        <source>Measure the device&apos;s peaks to compare that with its roofs.</source>
        <translation>Mida los picos del dispositivo para compararlo con sus techos.</translation>
    </message>
    <message>
        <source>That is %1 of the fp32 peak, and more than memory delivers, so caches or registers serve a part.</source>
        <translation>Es el %1 del pico de fp32 y más de lo que entrega la memoria, así que las cachés o los registros sirven una parte.</translation>
    </message>
    <message>
        <source>That is %1 of the fp32 peak and %2 of the memory bandwidth.</source>
        <translation>Es el %1 del pico de fp32 y el %2 del ancho de banda de la memoria.</translation>
    </message>
    <message>
        <source>Counted on %1.</source>
        <translation>Recuento hecho en %1.</translation>
    </message>
    <message>
        <source>The counts are simulated, since the device could not count. %1</source>
        <translation>Los recuentos son simulados, ya que el dispositivo no pudo contar. %1</translation>
    </message>
    <message>
        <source>Counting %1 on the device…</source>
        <translation>Contando %1 en el dispositivo…</translation>
    </message>
    <message>
        <source>Reading the driver&apos;s code for %1…</source>
        <translation>Leyendo el código del driver para %1…</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>The debugger has no move &quot;%1&quot;.</source>
        <translation>El depurador no tiene el movimiento «%1».</translation>
    </message>
    <message>
        <source>The project has no launch %1.</source>
        <translation>El proyecto no tiene el lanzamiento %1.</translation>
    </message>
    <message>
        <source>The device counts all work-groups. Only the simulator takes a sample.</source>
        <translation>El dispositivo cuenta todos los work-groups. Solo el simulador toma una muestra.</translation>
    </message>
    <message>
        <source>Starting the debugger…</source>
        <translation>Iniciando el depurador…</translation>
    </message>
    <message>
        <source>Searching %1. Work-groups so far: %2.</source>
        <translation>Buscando en %1. Work-groups hasta ahora: %2.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Line %1 writes %2 on %3, and %4 on %5.</source>
        <translation>La línea %1 escribe %2 en %3, y %4 en %5.</translation>
    </message>
    <message>
        <source>%1, step %2 of the run, work-item %3:</source>
        <translation>%1, paso %2 de la ejecución, work-item %3:</translation>
    </message>
    <message>
        <source>It has the same values on both devices. Values compared: %1.</source>
        <translation>Tiene los mismos valores en ambos dispositivos. Valores comparados: %1.</translation>
    </message>
    <message>
        <source>Yet the launch&apos;s results differ.</source>
        <translation>Aun así, los resultados del lanzamiento difieren.</translation>
    </message>
    <message>
        <source>With the same local size, the results agree within the default tolerance. Name a work-item to compare its values.</source>
        <translation>Con el mismo tamaño local, los resultados coinciden dentro de la tolerancia predeterminada. Indique un work-item para comparar sus valores.</translation>
    </message>
    <message>
        <source>The value was first seen after this atomic operation. Another at the same time may have set it.</source>
        <translation>El valor se vio por primera vez tras esta operación atómica. Puede haberlo fijado otra simultánea.</translation>
    </message>
    <message>
        <source>The logged launch gave another result, from logging or from the order of its atomic operations.</source>
        <translation>El lanzamiento registrado dio otro resultado, por el registro o por el orden de sus operaciones atómicas.</translation>
    </message>
    <message>
        <source>%1 runs as it is, but its logging copy has failed. The driver may have miscompiled that: try the option -cl-opt-disable.</source>
        <translation>%1 funciona tal cual, pero su copia con registro ha fallado. Puede que el controlador la haya compilado mal: pruebe la opción -cl-opt-disable.</translation>
    </message>
    <message>
        <source>Cannot allocate %1 of memory: %2.</source>
        <translation>No se pueden reservar %1 de memoria: %2.</translation>
    </message>
    <message>
        <source>Counting changed the launch&apos;s result, so the counts may be wrong.</source>
        <translation>El recuento cambió el resultado del lanzamiento, por lo que las cifras pueden ser erróneas.</translation>
    </message>
    <message>
        <source>whether counting kept the result, which depends on the order of work-items</source>
        <translation>si el recuento conservó el resultado, que depende del orden de los elementos de trabajo</translation>
    </message>
    <message>
        <source>%1 takes %2, does %3 and asks for %4 of global memory, counting every access.</source>
        <translation>%1 tarda %2, realiza %3 y pide %4 de memoria global, contando cada acceso.</translation>
    </message>
    <message>
        <source>%1 takes %2, has no floating-point work, and asks for %3 of global memory, counting every access.</source>
        <translation>%1 tarda %2, no opera en coma flotante y pide %3 de memoria global, contando cada acceso.</translation>
    </message>
    <message>
        <source>That is more than memory delivers, so caches or registers serve a part.</source>
        <translation>Es más de lo que entrega la memoria, así que las cachés o los registros sirven una parte.</translation>
    </message>
    <message>
        <source>That is %1 of the memory bandwidth.</source>
        <translation>Es el %1 del ancho de banda de la memoria.</translation>
    </message>
    <message>
        <source>No NaN was looked for in kernels whose types the trace lacks: %1. Record it from source.</source>
        <translation>No se buscó ningún NaN en los kernels cuyos tipos faltan en la traza: %1. Grábela desde el código fuente.</translation>
    </message>
    <message>
        <source>Run or check a kernel, or analyse a trace, and then save its report.</source>
        <translation>Ejecute o compruebe un kernel, o analice una traza, y después guarde su informe.</translation>
    </message>
    <message>
        <source>%1 has run without the steps before it.</source>
        <translation>%1 se ha ejecutado sin los pasos anteriores.</translation>
    </message>
    <message>
        <source>It got the initial contents, and what is expected after the other steps was not checked.</source>
        <translation>Recibió el contenido inicial, y no se comprobó lo que se espera tras los demás pasos.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers the GPU %1.</source>
        <translation>Ningún controlador de OpenCL ofrece la GPU %1.</translation>
    </message>
    <message>
        <source>Install its vendor&apos;s own graphics driver, since Windows&apos; basic one has no OpenCL, and then restart Windows.</source>
        <translation>Instale el driver gráfico del fabricante, ya que el básico de Windows no tiene OpenCL, y reinicie Windows.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Use a name such as %2.</source>
        <translation>La codificación «%1» es desconocida. Use un nombre como %2.</translation>
    </message>
    <message>
        <source>This needs %1. Install it, and add its folder to PATH.</source>
        <translation>Esto necesita %1. Instálelo y añada su carpeta a PATH.</translation>
    </message>
    <message>
        <source>The driver needs a library that is missing or too old. Install it, or add its folder to %1.</source>
        <translation>El driver necesita una biblioteca que falta o es demasiado antigua. Instálela o añada su carpeta a %1.</translation>
    </message>
    <message>
        <source>This loader ignores it, so other programs do not see those drivers. Name each in the registry instead.</source>
        <translation>Este cargador la ignora, así que otros programas no ven esos drivers. Indique cada uno en el registro.</translation>
    </message>
    <message>
        <source>Windows has no OpenCL.dll, so programs that use OpenCL do not start.</source>
        <translation>Windows no tiene OpenCL.dll, así que los programas que usan OpenCL no se inician.</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s own graphics driver, which brings it.</source>
        <translation>Instale el driver gráfico del fabricante de su GPU, que la incluye.</translation>
    </message>
    <message>
        <source>Unpack cldeck again, and see that no virus scanner has removed cldeck-worker.exe.</source>
        <translation>Descomprima cldeck de nuevo y compruebe que ningún antivirus haya eliminado cldeck-worker.exe.</translation>
    </message>
    <message>
        <source>Install your GPU vendor&apos;s own graphics driver, or Intel&apos;s CPU Runtime for OpenCL to use the processor.</source>
        <translation>Instale el driver gráfico del fabricante de su GPU, o Intel CPU Runtime for OpenCL para usar el procesador.</translation>
    </message>
    <message>
        <source>This cldeck was built without minizip, so it reads no .npz file. Save the array as .npy.</source>
        <translation>Este cldeck se compiló sin minizip, así que no lee archivos .npz. Guarde el array como .npy.</translation>
    </message>
    <message>
        <source>This needs %1, which the OpenCL loader or the driver lacks. Install a driver for a later version of OpenCL.</source>
        <translation>Esto necesita %1, que falta en el cargador de OpenCL o en el driver. Instale un driver para una versión posterior de OpenCL.</translation>
    </message>
    <message>
        <source>This needs cldeck&apos;s plugin for Oclgrind, which is for Linux only. Install cldeck and Oclgrind in WSL, or use the sanitizer, the debugger or the profile on the device.</source>
        <translation>Esto necesita el complemento de cldeck para Oclgrind, que solo existe para Linux. Instale cldeck y Oclgrind en WSL, o use el sanitizador, el depurador o el perfil en el dispositivo.</translation>
    </message>
    <message>
        <source>On Windows, a target needs a host to log in to.</source>
        <translation>En Windows, un destino necesita un host en el que iniciar sesión.</translation>
    </message>
    <message>
        <source>%1 ended while it ran the kernel &quot;%2&quot;.</source>
        <translation>%1 terminó mientras ejecutaba el kernel «%2».</translation>
    </message>
    <message>
        <source>This needs libclang. Install the package libclang-15-dev, and build cldeck again if it has no cldeck-lsp.</source>
        <translation>Esto necesita libclang. Instale el paquete libclang-15-dev y, si no hay cldeck-lsp, compile cldeck de nuevo.</translation>
    </message>
    <message>
        <source>This needs libclang. Install LLVM 15 or later for Windows, in its usual folder or with its bin folder in PATH.</source>
        <translation>Esto necesita libclang. Instale LLVM 15 o posterior para Windows, en su carpeta habitual o con su carpeta bin en PATH.</translation>
    </message>
    <message>
        <source>The cause may be a data race, which a check finds.</source>
        <translation>La causa puede ser una carrera de datos, que se detecta con una comprobación.</translation>
    </message>
    <message>
        <source>Override %1 was not used: no such kernel was launched from its program. The source may have changed, or come as an unknown binary: then empty the application&apos;s cache, or turn it off.</source>
        <translation>La sustitución %1 no se usó: no se lanzó ese kernel desde su programa. Puede que el código fuente haya cambiado o haya llegado como un binario desconocido; en ese caso, vacíe o desactive la caché de la aplicación.</translation>
    </message>
    <message>
        <source>A trace keeps neither its input nor most variables. If it needs those, record a script that provides them.</source>
        <translation>Una traza no guarda su entrada ni la mayoría de las variables de entorno. Si las necesita, grabe un script que las proporcione.</translation>
    </message>
    <message>
        <source>Run alone, the original writes out of bounds, and the edit does not. Missing writes were not looked for.</source>
        <translation>Al ejecutarse por separado, el original escribe fuera de los límites y la versión editada no. No se buscaron escrituras omitidas.</translation>
    </message>
    <message>
        <source>Run alone, the edit goes out of bounds, as the original does. %1</source>
        <translation>Al ejecutarse por separado, la versión editada se sale de los límites, igual que el original. %1</translation>
    </message>
    <message>
        <source>The cause may be a data race, which a check of the extracted launch finds.</source>
        <translation>La causa puede ser una carrera de datos, que se detecta al comprobar el lanzamiento extraído.</translation>
    </message>
    <message>
        <source>Recording works.</source>
        <translation>La grabación funciona.</translation>
    </message>
    <message>
        <source>The editor&apos;s help, the sanitizer, the debugger and the profile are not available.</source>
        <translation>La ayuda del editor, el sanitizador, el depurador y el perfil no están disponibles.</translation>
    </message>
    <message>
        <source>The expression leaves 64 bits on its way, and would be rounded. Expect a file or another variable.</source>
        <translation>Un valor intermedio de la expresión supera los 64 bits y se redondearía. Use un archivo u otra variable como resultado esperado.</translation>
    </message>
    <message>
        <source>Override %1 was not used: override %2 comes first for %3.</source>
        <translation>La sustitución %1 no se usó: para %3 se aplica antes la sustitución %2.</translation>
    </message>
    <message>
        <source>No candidate is both verified and faster, of %1 tried.</source>
        <translation>Ningún candidato está verificado y es más rápido. Probados: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The search is exhaustive, over %1 {candidate|candidates}.</source>
        <translation>
            <numerusform>Búsqueda exhaustiva de %1 candidato.</numerusform>
            <numerusform>Búsqueda exhaustiva de %1 candidatos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not verified: the only change that is expected of it is to NaN.</source>
        <translation>%1 queda sin verificar: el único cambio que se espera es a NaN.</translation>
    </message>
    <message>
        <source>The bytes of %1 differ, but the kernel casts it to %2, and as that type it matches.</source>
        <translation>Los bytes de %1 difieren, pero el kernel lo convierte a %2, y con ese tipo coinciden.</translation>
    </message>
    <message>
        <source>Not comparable: only one recording has data or checks</source>
        <translation>No comparable: solo una grabación tiene datos o comprobaciones</translation>
    </message>
    <message>
        <source>no launch changed what the application reads, other than to NaN.</source>
        <translation>ningún lanzamiento cambió lo que lee la aplicación, salvo a NaN.</translation>
    </message>
    <message>
        <source>%1 changed nothing or made only NaNs, so a wrong kernel would pass too.</source>
        <translation>%1 no cambió nada o solo produjo NaN, así que un kernel incorrecto también pasaría la verificación.</translation>
    </message>
    <message>
        <source>A wrong kernel would pass too: the launches change no result, other than to NaN.</source>
        <translation>Un kernel incorrecto también pasaría la verificación: los lanzamientos no cambian ningún resultado, salvo a NaN.</translation>
    </message>
    <message>
        <source>An OpenCL driver is installed, but it failed, and no other offers a device.</source>
        <translation>Hay un driver de OpenCL instalado, pero ha fallado, y ningún otro ofrece un dispositivo.</translation>
    </message>
    <message>
        <source>the results of %1 differ, but so do its inputs.</source>
        <translation>los resultados de %1 difieren, pero sus entradas también.</translation>
    </message>
    <message>
        <source>the bytes of %1 differ, but it may hold the type %2, and as that it matches.</source>
        <translation>los bytes de %1 difieren, pero puede contener el tipo %2, y con ese tipo coincide.</translation>
    </message>
</context>
<context>
    <name>cldeck::NewAnalysis</name>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Name of the result</source>
        <translation>Nombre del resultado</translation>
    </message>
    <message>
        <source>Start Paused</source>
        <translation>Iniciar en pausa</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>API and timeline</source>
        <translation>API y línea de tiempo</translation>
    </message>
    <message>
        <source>Calls and device times. It slows the application least.</source>
        <translation>Llamadas y tiempos del dispositivo. Es lo que menos ralentiza la aplicación.</translation>
    </message>
    <message>
        <source>With data</source>
        <translation>Con datos</translation>
    </message>
    <message>
        <source>Host and device interaction</source>
        <translation>Interacción entre host y dispositivo</translation>
    </message>
    <message>
        <source>Also call stacks, to see which line of the host kept the device waiting.</source>
        <translation>También las pilas de llamadas, para ver qué línea del host hizo esperar al dispositivo.</translation>
    </message>
    <message>
        <source>Run under aocl profile</source>
        <translation>Ejecutar con aocl profile</translation>
    </message>
    <message>
        <source>For stalls, occupancy and bandwidth by source line. The FPGA design must be built with -Xsprofile.</source>
        <translation>Para ver paradas (stalls), ocupación y ancho de banda por línea de código. El diseño FPGA debe compilarse con -Xsprofile.</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cómo</translation>
    </message>
    <message>
        <source>Also what memory held around each launch, for a device that the reader of the trace lacks. It takes much time.</source>
        <translation>También lo que contenía la memoria en cada lanzamiento, para un dispositivo que no tenga quien lea la traza. Lleva mucho tiempo.</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>Con entradas</translation>
    </message>
    <message>
        <source>Also what the host gave the device, so that the run can be replayed and any launch opened.</source>
        <translation>También lo que el host dio al dispositivo, para poder reproducir la ejecución y abrir cualquier lanzamiento.</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>Sanitizador</translation>
    </message>
    <message>
        <source>Also checks every launch for memory faults and undefined arithmetic. It slows the kernels.</source>
        <translation>También busca en cada lanzamiento fallos de memoria y aritmética indefinida. Ralentiza los kernels.</translation>
    </message>
</context>
<context>
    <name>cldeck::ObjectsPanel</name>
    <message>
        <source>Grouping</source>
        <translation>Agrupación</translation>
    </message>
    <message>
        <source>By context</source>
        <translation>Por contexto</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>Por dispositivo</translation>
    </message>
    <message>
        <source>Type of object</source>
        <translation>Tipo de objeto</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>The objects that exist at the selected call appear here.</source>
        <translation>Aquí aparecen los objetos que existen en la llamada seleccionada.</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Liberado</translation>
    </message>
</context>
<context>
    <name>cldeck::OccupancyView</name>
    <message>
        <source>Occupancy by work-group size</source>
        <translation>Ocupación según el tamaño del work-group</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>Tamaño del work-group</translation>
    </message>
    <message>
        <source>Occupancy (%)</source>
        <translation>Ocupación (%)</translation>
    </message>
</context>
<context>
    <name>cldeck::OptionsDialog</name>
    <message>
        <source>Paste a compiler&apos;s command line</source>
        <translation>Pegue una línea de comandos</translation>
    </message>
    <message>
        <source>Build Options</source>
        <translation>Opciones de compilación</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>Otras opciones</translation>
    </message>
    <message>
        <source>Choose one, or type a name and save</source>
        <translation>Elija una, o escriba un nombre y guarde</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Standard options</source>
        <translation>Opciones estándar</translation>
    </message>
    <message>
        <source>Defines and include paths</source>
        <translation>Definiciones y rutas de inclusión</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Define or folder</source>
        <translation>Definición o carpeta</translation>
    </message>
    <message>
        <source>Add Define</source>
        <translation>Añadir definición</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Añadir carpeta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Type a name for the configuration first.</source>
        <translation>Escriba antes un nombre para la configuración.</translation>
    </message>
    <message>
        <source>Import Its Options</source>
        <translation>Importar opciones</translation>
    </message>
</context>
<context>
    <name>cldeck::OriginBanner</name>
    <message>
        <source>Put Back and Compare</source>
        <translation>Reintegrar y comparar</translation>
    </message>
    <message>
        <source>Export as Patch…</source>
        <translation>Exportar parche…</translation>
    </message>
    <message>
        <source>Record Again without Caches</source>
        <translation>Regrabar sin cachés</translation>
    </message>
    <message>
        <source>Extracted from: %1</source>
        <translation>Extraído de: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Export as Overrides…</source>
        <translation>Exportar como sustituciones…</translation>
    </message>
    <message>
        <source>Swap into the Running Application on Save</source>
        <translation>Sustituir en la aplicación en ejecución al guardar</translation>
    </message>
</context>
<context>
    <name>cldeck::OutlinePanel</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>The file&apos;s kernels, functions, types and macros appear here.</source>
        <translation>Aquí aparecen los kernels, funciones, tipos y macros del archivo.</translation>
    </message>
</context>
<context>
    <name>cldeck::OverridesPanel</name>
    <message>
        <source>Tuned kernels</source>
        <translation>Kernels ajustados</translation>
    </message>
    <message>
        <source>Tune the Application…</source>
        <translation>Ajustar la aplicación…</translation>
    </message>
    <message>
        <source>Also Tune Options That Change Rounding</source>
        <translation>Probar también opciones que cambian el redondeo</translation>
    </message>
    <message>
        <source>Run with Overrides…</source>
        <translation>Ejecutar con sustituciones…</translation>
    </message>
    <message>
        <source>Tune the Application finds faster sizes and constants for its costliest kernels, and verifies them in the application.</source>
        <translation>«Ajustar la aplicación» busca tamaños y constantes más rápidos para sus kernels más costosos y los verifica en la aplicación.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Confiar y ejecutar</translation>
    </message>
    <message>
        <source>%1, with overrides</source>
        <translation>%1, con sustituciones</translation>
    </message>
</context>
<context>
    <name>cldeck::PeaksPage</name>
    <message>
        <source>Measure Peaks</source>
        <translation>Medir picos</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Picos</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Measure the most that this device can do. It takes a few seconds.</source>
        <translation>Mida lo máximo que puede hacer este dispositivo. Tarda unos segundos.</translation>
    </message>
    <message>
        <source>Choose a device of this machine.</source>
        <translation>Elija un dispositivo de esta máquina.</translation>
    </message>
    <message>
        <source>Billion operations/s</source>
        <translation>Miles de millones de op./s</translation>
    </message>
</context>
<context>
    <name>cldeck::PlatformTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>Plataformas y dispositivos</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1 (sin dispositivos)</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>Driver: %1</translation>
    </message>
    <message>
        <source>Loader: %1</source>
        <translation>Cargador: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::Preferences</name>
    <message>
        <source>System Language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
</context>
<context>
    <name>cldeck::ProbePanel</name>
    <message>
        <source>Probe This Line</source>
        <translation>Sondear esta línea</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expresión</translation>
    </message>
    <message>
        <source>Second device</source>
        <translation>Segundo dispositivo</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>No second device</source>
        <translation>Sin segundo dispositivo</translation>
    </message>
    <message>
        <source>Put the cursor on a line and type an expression, to see each work-item&apos;s value on the real device.</source>
        <translation>Ponga el cursor en una línea y escriba una expresión para ver el valor de cada work-item en el dispositivo real.</translation>
    </message>
    <message>
        <source>Hit number</source>
        <translation>N.º de pasada</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Pasadas</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Última pasada</translation>
    </message>
</context>
<context>
    <name>cldeck::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Related call</source>
        <translation>Llamada relacionada</translation>
    </message>
    <message>
        <source>Failed calls, leaks and missing dependencies appear here.</source>
        <translation>Aquí aparecen las llamadas fallidas, las fugas y las dependencias que faltan.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>No se encontró ningún problema.</translation>
    </message>
    <message>
        <source>No problem so far.</source>
        <translation>Por ahora no hay problemas.</translation>
    </message>
    <message>
        <source>Open at This Line</source>
        <translation>Abrir en esta línea</translation>
    </message>
    <message>
        <source>Debug It</source>
        <translation>Depurarlo</translation>
    </message>
</context>
<context>
    <name>cldeck::ProcessorPage</name>
    <message>
        <source>Choose a CPU device of this machine to see its processor and the compiler flags for it.</source>
        <translation>Elija un dispositivo CPU de esta máquina para ver su procesador y las opciones de compilación para él.</translation>
    </message>
</context>
<context>
    <name>cldeck::ProfilePanel</name>
    <message>
        <source>Profile Lines</source>
        <translation>Perfilar líneas</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>Intensidad aritmética</translation>
    </message>
    <message>
        <source>Profile in the Simulator</source>
        <translation>Perfilar en el simulador</translation>
    </message>
    <message>
        <source>Profile All Work-Groups in the Simulator</source>
        <translation>Perfilar todos los work-groups en el simulador</translation>
    </message>
    <message>
        <source>Counts by line</source>
        <translation>Recuentos por línea</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Count what each line costs, and see what to change.</source>
        <translation>Cuente lo que cuesta cada línea y vea qué cambiar.</translation>
    </message>
    <message>
        <source>Kernel analysis</source>
        <translation>Análisis del kernel</translation>
    </message>
    <message>
        <source>The counts establish no cause of slowness.</source>
        <translation>Los recuentos no establecen ninguna causa de lentitud.</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectBuilder</name>
    <message>
        <source>Build log</source>
        <translation>Registro de compilación</translation>
    </message>
    <message>
        <source>The driver&apos;s own log appears here after a build.</source>
        <translation>El registro del propio driver aparece aquí tras una compilación.</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectFiles</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Guardar proyecto como…</translation>
    </message>
    <message>
        <source>Add Source to Project…</source>
        <translation>Añadir archivo fuente al proyecto…</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>cldeck projects (*.cldeck)</source>
        <translation>Proyectos de cldeck (*.cldeck)</translation>
    </message>
    <message>
        <source>Add Source to Project</source>
        <translation>Añadir archivo fuente al proyecto</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save these changes first?</source>
        <translation>¿Desea guardar antes estos cambios?</translation>
    </message>
    <message>
        <source>The project&apos;s arguments did not fit its kernels, and were adjusted. Check them before you save.</source>
        <translation>Los argumentos del proyecto no encajaban con sus kernels y se adaptaron. Revíselos antes de guardar.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it has unsaved edits here.</source>
        <translation>Otro programa cambió %1, y aquí tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Conservar mis cambios</translation>
    </message>
    <message>
        <source>New Kernel from Template…</source>
        <translation>Nuevo kernel desde plantilla…</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Nuevo kernel</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Restore This Example…</source>
        <translation>Restaurar este ejemplo…</translation>
    </message>
    <message>
        <source>Restore the Example</source>
        <translation>Restaurar el ejemplo</translation>
    </message>
    <message>
        <source>Replace your changes to this example with the original?</source>
        <translation>¿Desea descartar sus cambios en este ejemplo y recuperar el original?</translation>
    </message>
    <message>
        <source>Sources (%1)</source>
        <translation>Archivos fuente (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>cldeck::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Linked sources</source>
        <translation>Fuentes enlazadas</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Cabeceras</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>Quitar del proyecto</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
</context>
<context>
    <name>cldeck::PropertyView</name>
    <message>
        <source>Search by label, value or CL_ name</source>
        <translation>Buscar por etiqueta, valor o nombre CL_</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>OpenCL name</source>
        <translation>Nombre en OpenCL</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
</context>
<context>
    <name>cldeck::QueuePanel</name>
    <message>
        <source>Command Queue</source>
        <translation>Cola de comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Waits for calls</source>
        <translation>Depende de</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>Todas las colas</translation>
    </message>
    <message>
        <source>As of call %1</source>
        <translation>En la llamada %1</translation>
    </message>
    <message>
        <source>The commands of each queue appear here, as they were at the selected call.</source>
        <translation>Aquí aparecen los comandos de cada cola, tal como estaban en la llamada seleccionada.</translation>
    </message>
    <message>
        <source>Wait time</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Duración</translation>
    </message>
</context>
<context>
    <name>cldeck::RecordDialog</name>
    <message>
        <source>A new file in the working folder</source>
        <translation>Un archivo nuevo en la carpeta de trabajo</translation>
    </message>
    <message>
        <source>Call stacks of the host</source>
        <translation>Las pilas de llamadas del host</translation>
    </message>
    <message>
        <source>Record an Application</source>
        <translation>Grabar una aplicación</translation>
    </message>
    <message>
        <source>For a program that does not work with LD_AUDIT. Its loader must support layers.</source>
        <translation>Para un programa que no funciona con LD_AUDIT. Su cargador debe admitir capas.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Also record</source>
        <translation>Grabar también</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Load as an OpenCL layer only</source>
        <translation>Cargar solo como capa de OpenCL</translation>
    </message>
    <message>
        <source>The inputs, so that it can be replayed</source>
        <translation>Las entradas, para poder reproducirla</translation>
    </message>
    <message>
        <source>Memory around each launch of</source>
        <translation>Memoria en cada lanzamiento de</translation>
    </message>
    <message>
        <source>Hide its cache of binaries, so that it builds from source</source>
        <translation>Ocultar su caché de binarios, para que compile desde el código fuente</translation>
    </message>
    <message>
        <source>Ask the driver for the parameters of kernels, and not libclang</source>
        <translation>Pedir los parámetros de los kernels al driver, y no a libclang</translation>
    </message>
    <message>
        <source>The driver then compiles the programs again.</source>
        <translation>El driver vuelve entonces a compilar los programas.</translation>
    </message>
    <message>
        <source>All kernels</source>
        <translation>Todos los kernels</translation>
    </message>
    <message>
        <source>Contents, at most</source>
        <translation>Contenido, como máximo</translation>
    </message>
    <message>
        <source>Check every launch for faults, which slows the kernels</source>
        <translation>Comprobar cada lanzamiento (ralentiza los kernels)</translation>
    </message>
    <message>
        <source>Sanitizer</source>
        <translation>Sanitizador</translation>
    </message>
</context>
<context>
    <name>cldeck::Recovery</name>
    <message>
        <source>cldeck did not close properly. It kept the unsaved edits to %1.</source>
        <translation>cldeck no se cerró correctamente. Conservó los cambios sin guardar de %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>cldeck::ReplayModel</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>cldeck::ReplayPanel</name>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Stop the Replay</source>
        <translation>Detener la reproducción</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>La referencia</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>B beside A</source>
        <translation>B junto a A</translation>
    </message>
    <message>
        <source>Where Did This Come From?</source>
        <translation>¿De dónde viene esto?</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>La grabación</translation>
    </message>
    <message>
        <source>Run the trace on a device, or on two, to find the first launch that goes wrong.</source>
        <translation>Ejecute la traza en uno o dos dispositivos para hallar el primer lanzamiento que falla.</translation>
    </message>
    <message>
        <source>A trace that was recorded with its inputs can be replayed here, on any device.</source>
        <translation>Una traza grabada con sus entradas se puede reproducir aquí, en cualquier dispositivo.</translation>
    </message>
    <message>
        <source>Select a launch to see its results.</source>
        <translation>Seleccione un lanzamiento para ver sus resultados.</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Confiar y ejecutar</translation>
    </message>
    <message>
        <source>Replaying up to this call…</source>
        <translation>Reproduciendo hasta esta llamada…</translation>
    </message>
    <message>
        <source>B minus A</source>
        <translation>B menos A</translation>
    </message>
    <message>
        <source>Debug the Difference</source>
        <translation>Depurar la diferencia</translation>
    </message>
    <message>
        <source>Replay and Find the First NaN</source>
        <translation>Reproducir y buscar el primer NaN</translation>
    </message>
</context>
<context>
    <name>cldeck::ReportPanel</name>
    <message>
        <source>Total time, %1</source>
        <translation>Tiempo total, %1</translation>
    </message>
    <message>
        <source>Bandwidth, GiB/s</source>
        <translation>Ancho de banda, GiB/s</translation>
    </message>
</context>
<context>
    <name>cldeck::ResultPanel</name>
    <message>
        <source>The time, the rates and the verdict appear here after a run.</source>
        <translation>El tiempo, el rendimiento y el veredicto aparecen aquí tras una ejecución.</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tiempo (mediana)</translation>
    </message>
    <message>
        <source>Since the last run</source>
        <translation>Frente a la anterior</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>Es la primera ejecución.</translation>
    </message>
    <message>
        <source>%1 of the device&apos;s peak</source>
        <translation>%1 del pico del dispositivo</translation>
    </message>
    <message>
        <source>As if each of the launch&apos;s buffers were read or written once.</source>
        <translation>Como si cada búfer del lanzamiento se leyera o escribiera una vez.</translation>
    </message>
    <message>
        <source>Arithmetic rate</source>
        <translation>Tasa de cálculo</translation>
    </message>
    <message>
        <source>&quot;Profile&quot; counts the operations.</source>
        <translation>«Perfilar» cuenta las operaciones.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>No variable has an expected result. Set one in the Data panel.</source>
        <translation>Ninguna variable tiene resultado esperado. Fije uno en el panel Datos.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Above the memory&apos;s peak, so caches serve it</source>
        <translation>Supera el pico de la memoria: lo sirven las cachés</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Sin comprobar: %1</translation>
    </message>
    <message>
        <source>The expected results are for other launches than these.</source>
        <translation>Los resultados esperados son de otros lanzamientos.</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>Ancho de banda efectivo</translation>
    </message>
    <message>
        <source>Each buffer counted once</source>
        <translation>Cada búfer cuenta una vez</translation>
    </message>
</context>
<context>
    <name>cldeck::RoundTrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Record It Again</source>
        <translation>Grabar de nuevo</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, lanzamiento %2</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, editado</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Confiar y ejecutar</translation>
    </message>
    <message>
        <source>%1, with data</source>
        <translation>%1, con datos</translation>
    </message>
    <message>
        <source>Record Both with Data</source>
        <translation>Grabar ambas con datos</translation>
    </message>
</context>
<context>
    <name>cldeck::RunHistoryPanel</name>
    <message>
        <source>Go Back to This Run</source>
        <translation>Volver a esta ejecución</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Changes since the run before</source>
        <translation>Cambios desde la ejecución anterior</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Each run appears here, with its speed-up and what you changed for it.</source>
        <translation>Aquí aparece cada ejecución, con su aceleración y los cambios que usted hizo para ella.</translation>
    </message>
    <message>
        <source>The source and the options are those of run %1.</source>
        <translation>El código fuente y las opciones son los de la ejecución %1.</translation>
    </message>
    <message>
        <source>This is the first run.</source>
        <translation>Es la primera ejecución.</translation>
    </message>
</context>
<context>
    <name>cldeck::SearchPanel</name>
    <message>
        <source>Find in files</source>
        <translation>Buscar en archivos</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>The first %1 matches</source>
        <translation>Primeras %1 coincidencias</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
</context>
<context>
    <name>cldeck::SettingsDialog</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Size of the code font</source>
        <translation>Tamaño de letra del código</translation>
    </message>
    <message>
        <source>Driver time-out in seconds</source>
        <translation>Tiempo de espera del driver (s)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Timed repeats of a launch</source>
        <translation>Repeticiones medidas de un lanzamiento</translation>
    </message>
    <message>
        <source>Until stable</source>
        <translation>Hasta estabilizarse</translation>
    </message>
    <message>
        <source>Seed of the tuner</source>
        <translation>Semilla del autoajuste</translation>
    </message>
    <message>
        <source>Code font</source>
        <translation>Letra del código</translation>
    </message>
    <message>
        <source>Tab width</source>
        <translation>Ancho de tabulación</translation>
    </message>
    <message>
        <source>Indent with tabs</source>
        <translation>Sangrar con tabulaciones</translation>
    </message>
    <message>
        <source>Auto-close brackets</source>
        <translation>Cerrar paréntesis y llaves</translation>
    </message>
    <message>
        <source>Parallel builds while tuning</source>
        <translation>Compilaciones paralelas al ajustar</translation>
    </message>
    <message>
        <source>One per core</source>
        <translation>Una por núcleo</translation>
    </message>
</context>
<context>
    <name>cldeck::Shell</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>About cldeck</source>
        <translation>Acerca de cldeck</translation>
    </message>
    <message>
        <source>An OpenCL device explorer and kernel workbench.</source>
        <translation>Un explorador de dispositivos OpenCL y taller de kernels.</translation>
    </message>
    <message>
        <source>The source is under the MIT licence. With Qt Charts and QScintilla, this program is under the GPL 3.0. The translations are model-written.</source>
        <translation>El código fuente está bajo la licencia MIT. Con Qt Charts y QScintilla, este programa está bajo la GPL 3.0. Las traducciones fueron escritas por un modelo de IA.</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Nuevo kernel</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Command Palette</source>
        <translation>Paleta de comandos</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Restablecer disposición</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Buscando dispositivos…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Sin dispositivo</translation>
    </message>
    <message>
        <source>Choose Device</source>
        <translation>Elegir dispositivo</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>FPGA profiles (*.json)</source>
        <translation>Perfiles de FPGA (*.json)</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Conectar con %1</translation>
    </message>
    <message>
        <source>Help on This View</source>
        <translation>Ayuda sobre esta vista</translation>
    </message>
    <message>
        <source>Quick Start</source>
        <translation>Inicio rápido</translation>
    </message>
    <message>
        <source>Copy the Last Report as JSON</source>
        <translation>Copiar el último informe como JSON</translation>
    </message>
    <message>
        <source>Kernels, projects and traces (%1)</source>
        <translation>Kernels, proyectos y trazas (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Archivos de datos (%1)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Atajos de teclado…</translation>
    </message>
    <message>
        <source>Maximise or Restore the Panel</source>
        <translation>Maximizar o restaurar el panel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Depurar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfilar</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Save the Last Report as SARIF or JUnit XML…</source>
        <translation>Guardar el último informe como SARIF o JUnit XML…</translation>
    </message>
</context>
<context>
    <name>cldeck::SpaceDialog</name>
    <message>
        <source>Tuning Space</source>
        <translation>Espacio de autoajuste</translation>
    </message>
    <message>
        <source>auto for all that are legal, or a list such as 16, 16; 32, 8</source>
        <translation>auto para todos los válidos, o una lista como 16, 16; 32, 8</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Local sizes</source>
        <translation>Tamaños locales</translation>
    </message>
    <message>
        <source>Tolerance without expectations</source>
        <translation>Tolerancia sin resultado esperado</translation>
    </message>
    <message>
        <source>Floating-point operations</source>
        <translation>Operaciones de coma flotante</translation>
    </message>
    <message>
        <source>The first, with the time of all launches</source>
        <translation>El primero, con el tiempo de todos los lanzamientos</translation>
    </message>
    <message>
        <source>Scratch variables</source>
        <translation>Variables auxiliares</translation>
    </message>
    <message>
        <source>Intermediate results, which may differ between candidates</source>
        <translation>Resultados intermedios, que pueden variar entre candidatos</translation>
    </message>
    <message>
        <source>Defines, one per line</source>
        <translation>Definiciones, una por línea</translation>
    </message>
    <message>
        <source>Options, one choice per line</source>
        <translation>Opciones, una alternativa por línea</translation>
    </message>
    <message>
        <source>Constraints, one per line</source>
        <translation>Restricciones, una por línea</translation>
    </message>
</context>
<context>
    <name>cldeck::StartPanel</name>
    <message>
        <source>Examples and recent files</source>
        <translation>Ejemplos y archivos recientes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Nuevo kernel</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
</context>
<context>
    <name>cldeck::StopBar</name>
    <message>
        <source>Breakpoints…</source>
        <translation>Puntos de interrupción…</translation>
    </message>
    <message>
        <source>Pause at the Next Call</source>
        <translation>Pausar en la siguiente llamada</translation>
    </message>
    <message>
        <source>Next Call</source>
        <translation>Siguiente llamada</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Attach gdb</source>
        <translation>Conectar gdb</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Puntos de interrupción</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Stopped before call %1, %2</source>
        <translation>Detenido antes de la llamada %1, %2</translation>
    </message>
    <message>
        <source>Stopped after call %1, %2: %3</source>
        <translation>Detenido tras la llamada %1, %2: %3</translation>
    </message>
    <message>
        <source>No terminal could be opened. Run this in one: %1</source>
        <translation>No se pudo abrir una terminal. Ejecute esto en una: %1</translation>
    </message>
</context>
<context>
    <name>cldeck::SummaryView</name>
    <message>
        <source>In the selected range:</source>
        <translation>En el rango seleccionado:</translation>
    </message>
    <message>
        <source>Data was recorded, so the recorder waited for each launch, and nothing overlaps.</source>
        <translation>Se grabaron datos, así que el grabador esperó a cada lanzamiento y nada se solapa.</translation>
    </message>
</context>
<context>
    <name>cldeck::SweepPanel</name>
    <message>
        <source>Sweep Sizes</source>
        <translation>Barrido de tamaños</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>On all compared devices</source>
        <translation>En todos los dispositivos comparados</translation>
    </message>
    <message>
        <source>See how time and throughput change with the size of the problem.</source>
        <translation>Vea cómo cambian el tiempo y el rendimiento con el tamaño del problema.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Bytes/s</source>
        <translation>Bytes/s</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>Work-items/s</translation>
    </message>
</context>
<context>
    <name>cldeck::Table</name>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
</context>
<context>
    <name>cldeck::TargetActions</name>
    <message>
        <source>Targets…</source>
        <translation>Destinos…</translation>
    </message>
    <message>
        <source>Connect to This Target</source>
        <translation>Conectar con este destino</translation>
    </message>
    <message>
        <source>Disconnect from This Target</source>
        <translation>Desconectar de este destino</translation>
    </message>
    <message>
        <source>Survey This Cluster</source>
        <translation>Explorar este clúster</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>cldeck::TargetsDialog</name>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Destinos</translation>
    </message>
    <message>
        <source>Test connects, and runs a small kernel on each device. For Slurm, it asks for an allocation.</source>
        <translation>«Probar» conecta y ejecuta un kernel pequeño en cada dispositivo. Con Slurm, solicita una asignación.</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Añadir un destino</translation>
    </message>
    <message>
        <source>Remove this target</source>
        <translation>Quitar este destino</translation>
    </message>
    <message>
        <source>A host, through ssh</source>
        <translation>Un host, mediante ssh</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Un clúster Slurm</translation>
    </message>
    <message>
        <source>Android, through adb</source>
        <translation>Android, mediante adb</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>The login node; empty for this machine</source>
        <translation>El nodo de acceso; vacío para esta máquina</translation>
    </message>
    <message>
        <source>List Partitions</source>
        <translation>Listar particiones</translation>
    </message>
    <message>
        <source>List Phones</source>
        <translation>Listar teléfonos</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Destino nuevo</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>por ejemplo, %1</translation>
    </message>
</context>
<context>
    <name>cldeck::TemplateDialog</name>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>One work-item for each element</source>
        <translation>Un work-item por elemento</translation>
    </message>
    <message>
        <source>A grid with neighbours</source>
        <translation>Una malla con vecinos</translation>
    </message>
    <message>
        <source>An image filter</source>
        <translation>Un filtro de imagen</translation>
    </message>
    <message>
        <source>A sum in local memory</source>
        <translation>Una suma en memoria local</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Código fuente</translation>
    </message>
</context>
<context>
    <name>cldeck::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, desde %2</translation>
    </message>
</context>
<context>
    <name>cldeck::TimingsPanel</name>
    <message>
        <source>Timings</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Each launch&apos;s time appears here after a run.</source>
        <translation>El tiempo de cada lanzamiento aparece aquí tras una ejecución.</translation>
    </message>
    <message>
        <source>host</source>
        <translation>host</translation>
    </message>
    <message>
        <source>device</source>
        <translation>dispositivo</translation>
    </message>
    <message>
        <source>Pin Times as Baseline</source>
        <translation>Fijar tiempos como línea base</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Build %1. Transfers of %2: %3 to the device, %4 back.</source>
        <translation>Compilación: %1. Transferencias de %2: %3 al dispositivo, %4 de vuelta.</translation>
    </message>
    <message>
        <source>As if each of the launch&apos;s buffers were read or written once.</source>
        <translation>Como si cada búfer del lanzamiento se leyera o escribiera una vez.</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>Cargar línea base…</translation>
    </message>
    <message>
        <source>Output of %1 (*.json)</source>
        <translation>Salida de %1 (*.json)</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>Work-items/s</translation>
    </message>
    <message>
        <source>Bytes/s</source>
        <translation>Bytes/s</translation>
    </message>
    <message>
        <source>The device&apos;s timestamps are invalid, so this is the host&apos;s wait for the launch.</source>
        <translation>Las marcas de tiempo del dispositivo no son válidas, así que este es el tiempo que el host esperó al lanzamiento.</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceDocument</name>
    <message>
        <source>Total time, %1</source>
        <translation>Tiempo total, %1</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>The time of each kernel that a trace launches appears here.</source>
        <translation>Aquí aparece el tiempo de cada kernel que se lanza en una traza.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>The time of each function that a trace calls appears here.</source>
        <translation>Aquí aparece el tiempo de cada función a la que se llama en una traza.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save the Program&apos;s Binary</source>
        <translation>Guardar el binario del programa</translation>
    </message>
    <message>
        <source>Name the Object…</source>
        <translation>Dar nombre al objeto…</translation>
    </message>
    <message>
        <source>Show the Object&apos;s Calls</source>
        <translation>Mostrar las llamadas del objeto</translation>
    </message>
    <message>
        <source>Save the Program&apos;s Binary…</source>
        <translation>Guardar el binario del programa…</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceJobs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Confiar y ejecutar</translation>
    </message>
    <message>
        <source>Trim the Trace</source>
        <translation>Recortar la traza</translation>
    </message>
    <message>
        <source>All that it has</source>
        <translation>Todo lo que tiene</translation>
    </message>
    <message>
        <source>Only what a replay needs</source>
        <translation>Solo lo que necesita una reproducción</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Contents of memory</source>
        <translation>Contenido de la memoria</translation>
    </message>
    <message>
        <source>From second</source>
        <translation>Desde el segundo</translation>
    </message>
    <message>
        <source>To second</source>
        <translation>Hasta el segundo</translation>
    </message>
</context>
<context>
    <name>cldeck::TraceMode</name>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Salida del programa</translation>
    </message>
    <message>
        <source>Record an Application…</source>
        <translation>Grabar una aplicación…</translation>
    </message>
    <message>
        <source>Stop the Application</source>
        <translation>Detener la aplicación</translation>
    </message>
    <message>
        <source>Save Trace As…</source>
        <translation>Guardar la traza como…</translation>
    </message>
    <message>
        <source>Export Shown Calls as CSV…</source>
        <translation>Exportar a CSV las llamadas mostradas…</translation>
    </message>
    <message>
        <source>Toggle Bookmark</source>
        <translation>Poner o quitar marcador</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>Marcador siguiente</translation>
    </message>
    <message>
        <source>Previous Bookmark</source>
        <translation>Marcador anterior</translation>
    </message>
    <message>
        <source>What a program prints while it is recorded from here appears here.</source>
        <translation>Aquí aparece lo que imprime un programa grabado desde esta ventana.</translation>
    </message>
    <message>
        <source>Record the OpenCL calls of any application, without changing it. Or open a trace.</source>
        <translation>Grabe las llamadas a OpenCL de cualquier aplicación, sin modificarla. O abra una traza.</translation>
    </message>
    <message>
        <source>Calls shown: %1 of %2</source>
        <translation>Llamadas mostradas: %1 de %2</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>No call passes the filter.</source>
        <translation>Ninguna llamada pasa el filtro.</translation>
    </message>
    <message>
        <source>Waiting for the first OpenCL call…</source>
        <translation>Esperando la primera llamada a OpenCL…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Command Queue</source>
        <translation>Cola de comandos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Record the Faulty Example</source>
        <translation>Grabar el ejemplo con fallos</translation>
    </message>
    <message>
        <source>Open in Workbench</source>
        <translation>Abrir en el taller</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Trim the Trace for Sending…</source>
        <translation>Recortar la traza para enviarla…</translation>
    </message>
    <message>
        <source>Check Every Launch by Replay</source>
        <translation>Comprobar cada lanzamiento por reproducción</translation>
    </message>
</context>
<context>
    <name>cldeck::TuningPanel</name>
    <message>
        <source>Time budget of a guided search</source>
        <translation>Tiempo límite de una búsqueda guiada</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Tuning Space…</source>
        <translation>Espacio de autoajuste…</translation>
    </message>
    <message>
        <source>Apply Candidate</source>
        <translation>Aplicar candidato</translation>
    </message>
    <message>
        <source>Export Tuning Results…</source>
        <translation>Exportar resultados del autoajuste…</translation>
    </message>
    <message>
        <source>Export Tuning Results</source>
        <translation>Exportar resultados del autoajuste</translation>
    </message>
    <message>
        <source>Running the project as it is…</source>
        <translation>Ejecutando el proyecto tal como está…</translation>
    </message>
    <message>
        <source>Try local sizes, defines and options, and find the fastest that is still correct.</source>
        <translation>Pruebe tamaños locales, definiciones y opciones, y halle la combinación más rápida que siga siendo correcta.</translation>
    </message>
    <message>
        <source>Try all</source>
        <translation>Probar todos</translation>
    </message>
    <message>
        <source>Time budget of a guided search. At 0, every candidate is tried.</source>
        <translation>Tiempo límite de una búsqueda guiada. Con 0 se prueban todos los candidatos.</translation>
    </message>
    <message>
        <source>Restart Tuning</source>
        <translation>Reiniciar el autoajuste</translation>
    </message>
    <message>
        <source>Tune This Define…</source>
        <translation>Ajustar esta macro…</translation>
    </message>
    <message>
        <source>A header of defines, or all results (*.h *.csv *.json *_T4.json)</source>
        <translation>Una cabecera de macros o todos los resultados (*.h *.csv *.json *_T4.json)</translation>
    </message>
</context>
<context>
    <name>cldeck::TuningView</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (línea base)</translation>
    </message>
    <message>
        <source>%1 – %2, repeats: %3</source>
        <translation>%1 – %2, repeticiones: %3</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eje vertical</translation>
    </message>
</context>
<context>
    <name>cldeck::UsagePanel</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Freed at</source>
        <translation>Liberado en</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>Memoria a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Allocations and transfers over time appear here.</source>
        <translation>Aquí aparecen las reservas y las transferencias a lo largo del tiempo.</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Reservado</translation>
    </message>
    <message>
        <source>Selected call</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Time, %1</source>
        <translation>Tiempo, %1</translation>
    </message>
    <message>
        <source>Allocated, %1</source>
        <translation>Reservado, %1</translation>
    </message>
    <message>
        <source>Peak: %1, at call %2</source>
        <translation>Pico: %1, en la llamada %2</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translation>Host a dispositivo</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translation>Dispositivo a host</translation>
    </message>
    <message>
        <source>Allocations at the peak</source>
        <translation>Reservas en el pico</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Allocated at</source>
        <translation>Reservado en</translation>
    </message>
    <message>
        <source>Transferred, %1</source>
        <translation>Transferido, %1</translation>
    </message>
</context>
<context>
    <name>cldeck::VariableChoice</name>
    <message>
        <source>New variable</source>
        <translation>Nueva variable</translation>
    </message>
</context>
<context>
    <name>cldeck::VariablesForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Count or shape</source>
        <translation>Cantidad o forma</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>Resultado esperado</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Añadir una variable</translation>
    </message>
    <message>
        <source>Remove the variable</source>
        <translation>Quitar la variable</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Load Contents from a File…</source>
        <translation>Cargar el contenido de un archivo…</translation>
    </message>
</context>
<context>
    <name>cldeck::WorkbenchMode</name>
    <message>
        <source>Open a kernel or a project.</source>
        <translation>Abra un kernel o un proyecto.</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Undo Project Change</source>
        <translation>Deshacer cambio del proyecto</translation>
    </message>
    <message>
        <source>Redo Project Change</source>
        <translation>Rehacer cambio del proyecto</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Registro de compilación</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Stale: the source, the project or the device has changed since this run.</source>
        <translation>Desactualizado: el código fuente, el proyecto o el dispositivo cambió desde esta ejecución.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>This run ended after step %1.</source>
        <translation>Esta ejecución terminó tras el paso %1.</translation>
    </message>
    <message>
        <source>Build on All Devices</source>
        <translation>Compilar en todos los dispositivos</translation>
    </message>
    <message>
        <source>Build Options…</source>
        <translation>Opciones de compilación…</translation>
    </message>
    <message>
        <source>Run on Save</source>
        <translation>Ejecutar al guardar</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Built on %1</source>
        <translation>Compilado en %1</translation>
    </message>
    <message>
        <source>Failed on %1</source>
        <translation>Falló en %1</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Autoajuste</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Depurador</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>Work-group</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Trabajos</translation>
    </message>
    <message>
        <source>Trust and Build</source>
        <translation>Confiar y compilar</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnósticos</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Add These Files First</source>
        <translation>Ponerlos delante</translation>
    </message>
</context>
</TS>
