//! Zstandard streams of any number of frames. Lichess compresses with pzstd, which writes many and
//! puts a skippable one before each; the library's own reader stops at the first.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

pub(super) struct ZstdReader<R> {
    source: R,
    decoder: FrameDecoder,
}

fn damaged() -> io::Error {
    io::ErrorKind::InvalidData.into()
}

impl<R: BufRead> ZstdReader<R> {
    pub(super) fn new(source: R) -> ZstdReader<R> {
        // The library refuses a frame that asks for a window of more than 128 MiB.
        ZstdReader {
            source,
            decoder: FrameDecoder::new(),
        }
    }

    /// False at the end of the stream.
    fn start_frame(&mut self) -> io::Result<bool> {
        if self
            .decoder
            .get_checksum_from_data()
            .is_some_and(|sum| Some(sum) != self.decoder.get_calculated_checksum())
        {
            return Err(damaged());
        }
        while !self.source.fill_buf()?.is_empty() {
            match self.decoder.reset(&mut self.source) {
                Ok(()) => return Ok(true),
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => {
                    let skipped = io::copy(
                        &mut self.source.by_ref().take(length.into()),
                        &mut io::sink(),
                    )?;
                    if skipped < length.into() {
                        return Err(damaged());
                    }
                }
                Err(_) => return Err(damaged()),
            }
        }
        Ok(false)
    }
}

impl<R: BufRead> Read for ZstdReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoder.can_collect() == 0 {
            if !self.decoder.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder
                    .decode_blocks(&mut self.source, one_block)
                    .map_err(|_| damaged())?;
            } else if !self.start_frame()? {
                return Ok(0);
            }
        }
        self.decoder.read(buffer)
    }
}
