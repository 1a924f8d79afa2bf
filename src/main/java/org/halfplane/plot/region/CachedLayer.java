package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.function.Consumer;
import org.halfplane.concurrent.Memo;
import org.halfplane.plot.Box;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.Surface;

/** A see-through layer that is painted again only when its subject changes, and then in the same memory. */
public final class CachedLayer {
    private final Memo<PixelImage> blank = new Memo<>();
    private final Memo<PixelImage> painted = new Memo<>();

    public void draw(Surface surface, Box box, Object subject, Consumer<PixelImage> paint) {
        Box snapped = surface.snap(box);
        // An SVG keeps each picture until it is written, so it needs one of its own.
        Object owner = surface.isVector() ? surface : this;
        PixelImage layer = blank.get(
                () -> surface.layer(box), surface.pixels(snapped.width()), surface.pixels(snapped.height()), owner);
        PixelImage picture = painted.get(
                () -> {
                    Arrays.fill(layer.pixels(), 0);
                    paint.accept(layer);
                    return layer;
                },
                layer,
                subject,
                surface.palette());
        surface.image(picture, snapped);
    }
}
