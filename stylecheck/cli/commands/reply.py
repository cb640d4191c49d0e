from stylecheck.cli.seq2seq_command import answering_command

command = answering_command("reply", "Reply to posts with a seq2seq model trained on dialogue.")
