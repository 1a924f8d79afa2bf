package org.halfplane.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.halfplane.data.Progress;
import org.halfplane.io.Ending;
import org.halfplane.io.Pictures;
import org.halfplane.plot.Palette;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.Scene;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Opening;
import org.halfplane.workflow.Run;
import org.halfplane.workflow.Workspace;

/** Stands in for the window: trains the triangle, or opens the one file given, and writes its picture to a new file. */
final class NoDisplay {
    private NoDisplay() {}

    static void run(Console console, String... args) {
        Workspace triangle = Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe());
        Workspace opened = args.length == 0 ? triangle : Opening.open(Path.of(args[0]), triangle, Progress.NONE);
        Workspace trained = opened.isUntrained() ? Run.train(opened) : opened;
        String stem = args.length == 0
                ? "triangle"
                : Ending.stem(Path.of(args[0]).getFileName().toString());
        Path picture = Path.of(stem + ".png");
        for (int copy = 2; Files.exists(picture); copy++) {
            picture = Path.of(stem + "-" + copy + ".png");
        }
        RegionFigure figure = new RegionFigure(Scene.of(trained.problem(), trained.model(), trained.view()));
        Pictures.write(
                figure, PlotCommand.WIDTH, PlotCommand.HEIGHT, PlotCommand.SCALE, Palette.LIGHT, picture, List.of());
        console.out()
                .println("There is no display for the window, so the picture of "
                        + trained.table().name() + " is in " + picture.toAbsolutePath());
    }
}
