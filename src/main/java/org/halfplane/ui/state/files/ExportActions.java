package org.halfplane.ui.state.files;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.halfplane.data.Table;
import org.halfplane.export.ExportFormat;
import org.halfplane.io.FileExtension;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.ReportBuilder;
import org.halfplane.workflow.results.TableSaver;

/** Writes the model, a figure, a table or the report to a file that the user picks. */
public record ExportActions(WorkspaceEditor editor, FileWrites writes, RecentFileList recents) {
    /** A figure at a size in layout units, each of {@code scale} pixels. */
    public record SizedFigure(String title, Figure<?> figure, int width, int height, double scale, Palette palette) {
        /** Slow: call it in the background. */
        public PixelImage picture() {
            FigureFile.check(width, height, scale);
            return PixelImage.of(figure, width, height, scale, palette);
        }

        void write(OutputFile file) {
            FigureFile.write(figure, width, height, scale, palette, file);
        }
    }

    /** What the suggested names of files made from this work start with. */
    static String stem(Workspace work) {
        return FileExtension.stem(work.name()).replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
    }

    /** The suggested file name without its extension. Exported code also uses it as a class or function name. */
    public String stem(ExportFormat format) {
        return format.stem(stem(editor.workspace()) + " model");
    }

    /** Saves the model in Halfplane's own format. */
    public void modelFile() {
        Workspace now = editor.workspace();
        var write = withoutNotes(file -> ModelFile.write(now.model(), file));
        FileKind kind = FileKind.of("Halfplane model", "json");
        writes.askAndWrite("Save the model", stem(now) + "-model", write, recents::add, kind);
    }

    /** Returns whether a file was chosen. */
    public boolean model(Model model, ExportFormat format) {
        return export(format.title(), stem(format), format.extension(), file -> format.write(model, file));
    }

    /** Returns whether a file was chosen. */
    public boolean figure(SizedFigure sized, FileExtension kind) {
        String title = sized.title().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return export(kind.name(), stem(editor.workspace()) + "-" + title, Formats.word(kind), sized::write);
    }

    public void report() {
        Workspace now = editor.workspace();
        export("HTML report", stem(now) + "-report", "html", file -> ReportBuilder.write(now, file));
    }

    public void points() {
        Table table = editor.workspace().table();
        table("Save the points", "painted", file -> TableSaver.save(table, file));
    }

    /** Saves rows as CSV or a workbook. {@code write} returns any notes for the user. */
    public void table(String title, String stem, Function<OutputFile, List<String>> write) {
        writes.askAndWrite(title, stem, write, file -> {}, FileKind.CSV, FileKind.WORKBOOK);
    }

    private boolean export(String title, String stem, String ending, Consumer<OutputFile> write) {
        FileKind kind = FileKind.of(title, ending);
        return writes.askAndWrite("Export as " + title, stem, withoutNotes(write), file -> {}, kind);
    }

    private static Function<OutputFile, List<String>> withoutNotes(Consumer<OutputFile> write) {
        return file -> {
            write.accept(file);
            return List.of();
        };
    }
}
