package org.halfplane.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.FileExtension;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.plot.Palette;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.workflow.FileOpener;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.fit.WatchedFit;

/** Stands in for the window: trains the triangle, or opens the one file given, and writes its picture to a new file. */
final class HeadlessFallback {
    private HeadlessFallback() {}

    static void run(Console console, String... args) {
        Workspace triangle = Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe());
        Workspace opened = args.length == 0 ? triangle : FileOpener.open(Path.of(args[0]), triangle, Progress.NONE);
        Workspace trained = opened.isUntrained() ? WatchedFit.train(opened) : opened;
        String name =
                args.length == 0 ? "triangle" : String.valueOf(Path.of(args[0]).getFileName());
        String stem = FileExtension.stem(name);
        Path picture = Path.of(stem + ".png");
        for (int copy = 2; Files.exists(picture); copy++) {
            picture = Path.of(stem + "-" + copy + ".png");
        }
        RegionFigure figure = new RegionFigure(RegionScene.of(trained.problem(), trained.model(), trained.view()));
        OutputFile file = OutputFile.of(picture);
        FigureFile.write(figure, PlotCommand.WIDTH, PlotCommand.HEIGHT, PlotCommand.SCALE, Palette.LIGHT, file);
        String where = trained.table().name() + " is in " + picture.toAbsolutePath();
        console.out().println("There is no display for the window, so the picture of " + where);
    }
}
