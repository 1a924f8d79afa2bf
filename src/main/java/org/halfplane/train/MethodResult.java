package org.halfplane.train;

import org.halfplane.net.Network;
import org.jspecify.annotations.Nullable;

/** What a training method returns. The components mean the same as in {@link Fit}. */
public record MethodResult(
        Network network,
        double passes,
        double decay,
        @Nullable String trouble) {}
