" Vim syntax for KGN, the game notation of kavade.

if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax sync match kgnSync grouphere NONE /^\[Game\>/

syntax match kgnMove /\<P\=[a-h]\d\%([-x]\=[a-h]\d\)\=\>/
syntax match kgnMove /\<[PCS][-^x]*\%(\d\+\|E\%(nd\)\=\)\>\%(=[LDPCS/]\+\)\=/
syntax match kgnMove /\<pass\>\|--\|\<out\d\>\|@\d\+\>/
syntax match kgnNumber /\<\d\+\.\+/
syntax match kgnThrow /\<\%(12\|[1-68]\)\%(,\s*\%(12\|[1-68]\)\)*:/
syntax match kgnResult /\*\|\%(\<\d\%(\/2\|\.5\|½\)\=\|½\)\%([-–]\%(\d\%(\/2\|\.5\|½\)\=\|½\)\)\+/
syntax match kgnMark /[!?]\+\|\$\d\+/
syntax match kgnVariation /[()]/
syntax match kgnComment /;.*/
syntax region kgnBraces start=/{/ end=/}\|^\ze\[Game\>/ contains=kgnBraces,kgnEmbedded,@Spell
syntax match kgnEmbedded /\[%[^]]*\]\|\[#\]/ contained
syntax region kgnTag start=/\[\ze\w/ end=/\]/ oneline contains=kgnValue
syntax region kgnValue start=/["“]/ skip=/\\./ end=/["”]\ze\s*\]/ oneline contained

highlight default link kgnMove Identifier
highlight default link kgnNumber LineNr
highlight default link kgnThrow Number
highlight default link kgnResult Statement
highlight default link kgnMark Special
highlight default link kgnVariation Delimiter
highlight default link kgnComment Comment
highlight default link kgnBraces Comment
highlight default link kgnEmbedded PreProc
highlight default link kgnTag Type
highlight default link kgnValue String

let b:current_syntax = 'kgn'
