package org.halfplane.cli;

import java.nio.file.Path;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.math.KernelWarmup;
import org.halfplane.model.Model;
import org.halfplane.plot.Palette;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.workflow.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Draw a model's regions with a table's points.")
final class PlotCommand implements Runnable {
    static final int WIDTH = 800;
    static final int HEIGHT = 720;
    static final double SCALE = 1.5;

    private final Console console;

    @Parameters(index = "0", paramLabel = "MODEL")
    private Path modelFile;

    @Parameters(index = "1", paramLabel = "TABLE")
    private Path tableFile;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "A .png or .svg file.")
    private Path out;

    @Mixin
    private ViewOptions view;

    @Option(names = "--width", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int width = WIDTH;

    @Option(names = "--height", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int height = HEIGHT;

    @Option(
            names = "--scale",
            paramLabel = "S",
            description = "Pixels for each unit of width and height (default: ${DEFAULT-VALUE}).")
    private double scale = SCALE;

    @Option(names = "--dark", description = "On a dark background.")
    private boolean dark;

    @Mixin
    private ReadingOptions reading;

    PlotCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        KernelWarmup.inBackground();
        Model model = ModelFile.read(modelFile);
        TableSource source = reading.read(tableFile);
        console.notes(source.table().notes());
        Workspace workspace = Workspace.of(source, model);
        RegionFigure figure = new RegionFigure(RegionScene.of(workspace.problem(), model, view.of(workspace)));
        Palette palette = dark ? Palette.DARK : Palette.LIGHT;
        FigureFile.write(figure, width, height, scale, palette, OutputFile.of(out, modelFile, tableFile));
        console.out().println("Wrote " + out);
    }
}
