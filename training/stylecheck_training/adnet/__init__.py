"""ADNet: splits a sentence into a meaning vector and a style vector.

古舞千暁・滝口哲也・有木康雄「発話スタイルに非依存な文章表現を用いたスタイルロバストな Seq2seq
モデルの提案」, after Romanov et al., "Adversarial Decomposition of Text Representation" (2019).
"""
