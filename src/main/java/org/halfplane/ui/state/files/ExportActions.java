package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.halfplane.export.ExportFormat;
import org.halfplane.io.FileExtension;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Workbench;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.ReportBuilder;

/** The Export menu's verbs. Each asks for a file, and says whether one was chosen. */
public final class ExportActions {
    /** A figure at a size in layout units, each of {@code scale} pixels. */
    public record Print(String title, Figure<?> figure, int width, int height, double scale, Palette palette) {
        /** Slow: call it in the background. */
        public PixelImage picture() {
            FigureFile.check(width, height, scale);
            return PixelImage.of(figure, width, height, scale, palette);
        }
    }

    private final Workbench bench;
    private final Dialogs dialogs;
    private final SaveActions saving;

    public ExportActions(Workbench bench, Dialogs dialogs, SaveActions saving) {
        this.bench = bench;
        this.dialogs = dialogs;
        this.saving = saving;
    }

    /** The suggested file's name without its ending, which code can also use as a name. */
    public String stem(ExportFormat format) {
        return format.stem(saving.stem() + " model");
    }

    public boolean model(Model model, ExportFormat format) {
        return export(format.title(), stem(format), format.extension(), file -> format.write(model, file));
    }

    public boolean figure(Print print, FileExtension kind) {
        String stem =
                saving.stem() + "-" + print.title().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return export(
                kind.name(),
                stem,
                kind.name().toLowerCase(Locale.ROOT),
                file -> FigureFile.write(
                        print.figure(), print.width(), print.height(), print.scale(), print.palette(), file));
    }

    public boolean report() {
        Workspace now = bench.workspace();
        return export("HTML report", saving.stem() + "-report", "html", file -> ReportBuilder.write(now, file));
    }

    private boolean export(String title, String stem, String ending, Consumer<OutputFile> write) {
        List<Path> inputs = bench.workspace().source().files();
        var chosen = dialogs.fileToSave(
                "Export as " + title, stem + "." + ending, FileKind.of(title, ending.toLowerCase(Locale.ROOT)));
        chosen.ifPresent(file -> bench.work(
                "Export " + file.getFileName(),
                progress -> {
                    write.accept(new OutputFile(file, inputs, progress));
                    return file;
                },
                written -> bench.messages().tell("Exported " + written.getFileName() + ".")));
        return chosen.isPresent();
    }
}
