/** What the network has learned. */
@NullMarked
package org.halfplane.ui.view.network;

import org.jspecify.annotations.NullMarked;
