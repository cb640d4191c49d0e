-- nvim -l neovim.lua REPOSITORY ENCODING SCENARIO FILE...: does to each file what a writer would.
local repository, encoding, scenario = arg[1], arg[2], arg[3]

vim.opt.runtimepath:prepend(repository)
vim.lsp.config('stylecheck', { capabilities = { general = { positionEncodings = { encoding } } } })
vim.lsp.enable('stylecheck')

local function wait(what, condition)
  assert(vim.wait(60000, condition, 5), what .. ' in ' .. vim.api.nvim_buf_get_name(0))
end

local function findings()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.WARN })
end

local function show_finding()
  wait('no finding', function()
    return #findings() > 0
  end)
  local found = findings()[1]
  local words = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
  assert(words[1] == '使う', 'underlined: ' .. vim.inspect(words))
  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, 0 })
end

local function fix()
  show_finding()
  vim.ui.select = function(actions, _, choose)
    choose(actions[1])
  end
  vim.lsp.buf.code_action()
  wait('the finding stays', function()
    return #findings() == 0
  end)
end

local scenarios = { fix = fix }

function scenarios.type_and_fix()
  wait('no server', function()
    return #vim.lsp.get_clients({ bufnr = 0 }) > 0
  end)
  vim.cmd('normal! Go𠮷田さん😀は回線を使う。')
  vim.cmd('normal! 0lli中')
  fix()
end

-- The menu stays open while the text moves. Neovim itself lets an edit of version 0 through.
function scenarios.choose_too_late()
  show_finding()
  local resolved = false
  vim.api.nvim_create_autocmd('LspRequest', {
    callback = function(event)
      local request = event.data.request
      resolved = resolved or (request.method == 'codeAction/resolve' and request.type == 'complete')
    end,
  })
  vim.ui.select = function(actions, _, choose)
    vim.api.nvim_buf_set_lines(0, 0, 0, true, { '# 題', '' })
    choose(actions[1])
  end
  vim.lsp.buf.code_action()
  wait('no answer', function()
    return resolved
  end)
end

for _, file in ipairs(vim.list_slice(arg, 4)) do
  vim.cmd.edit(vim.fn.fnameescape(file))
  scenarios[scenario]()
  assert(vim.lsp.get_clients({ bufnr = 0 })[1].offset_encoding == encoding)
  vim.cmd('silent write')
end
